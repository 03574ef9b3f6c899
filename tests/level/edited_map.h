// Loading a test map with a change made to its text.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "level/tiled_map.h"
#include "support/check.h"

// A map with one piece of its text replaced wherever it occurs.
typedef struct {
    const char *file, *from, *to;
    const char *problem;
} Edit;

static inline void write_edited(FILE *out, Edit edit) {
    Problem problem;
    size_t length = 0;
    char *text = file_read_text(path_format("maps/%s", edit.file).text, 1 << 16, &length, &problem);
    assert_non_null(strstr(text, edit.from));
    const char *rest = text;
    for (const char *at = strstr(rest, edit.from); at != NULL; at = strstr(rest, edit.from)) {
        fprintf(out, "%.*s%s", (int)(at - rest), rest, edit.to);
        rest = at + strlen(edit.from);
    }
    fputs(rest, out);
    fclose(out);
    free(text);
}

static inline bool load_edited(Edit edit, Level *level, Problem *problem) {
    char *text = NULL;
    size_t length = 0;
    write_edited(open_memstream(&text, &length), edit);
    const bool loaded = tiled_read_map(text, length, "maps/Wee Yard.tmj", level, problem);
    free(text);
    return loaded;
}
