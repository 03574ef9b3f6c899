#include "base/files.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? path_format("%.*s", (int)(slash - path), path) : path_format(".");
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

char *file_read_text(const char *path, size_t limit, size_t *length, Problem *problem) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        problem_set(problem, "cannot open it: %s", strerror(errno));
        return NULL;
    }
    // Pages that the file does not reach are never touched, and a pipe reads like a file.
    char *text = allocate(limit + 2, 1);
    *length = fread(text, 1, limit + 1, file);
    const bool whole = (!ferror(file) || FAIL(problem, "cannot read it: %s", strerror(errno))) &&
                       (*length <= limit || FAIL(problem, "it is over %zu bytes long", limit));
    fclose(file);
    if (!whole) {
        free(text);
        return NULL;
    }
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        *length -= 3;
        memmove(text, text + 3, *length + 1);
    }
    return text;
}
