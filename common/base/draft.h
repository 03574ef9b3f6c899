// A file that takes its name only once it is whole and on the disk.
#pragma once

#include <stdio.h>

#include "base/os.h"

typedef struct {
    FILE *file; // write to this
    Path temporary, path;
} Draft;

// After success, call exactly one of the two below. Problems do not name the file.
bool draft_open(Draft *draft, const char *path, Problem *problem);
bool draft_commit(Draft *draft, Problem *problem);
void draft_discard(Draft *draft);

// Says why the last write failed, and is false.
bool draft_refused(Problem *problem);

// Creates a small file, whole or not at all, for this user alone. A file already there is kept.
// The problem names the file.
bool file_create(const char *path, const void *bytes, size_t size, Problem *problem);
