#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

Path scratch_make(void) {
    Path folder = path_format("/tmp/sheepdog tést 羊.XXXXXX");
    if (mkdtemp(folder.text) == NULL) {
        abort();
    }
    return folder;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void scratch_remove(const Path *folder) {
    nftw(folder->text, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

void scratch_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0) {
        abort();
    }
}
