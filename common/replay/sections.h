// The outside of a replay file: a line that says what it is, then sections. Each is its length in
// four bytes, lowest first, and that many bytes of one zstd frame with a checksum.
#pragma once

#include <stdio.h>

#include "base/problem.h"
#include "replay/buffer.h"

enum { MAX_SECTION_SIZE = 12 << 20 };

typedef struct {
    long offset;
    size_t size; // compressed
} Section;

bool sections_write_start(FILE *file, Problem *problem);
bool section_write(FILE *file, Bytes plain, Problem *problem);

// Gives a section of no size, which the first follows.
bool sections_read_start(FILE *file, Section *start, Problem *problem);

// Finds the section after `before`, and checks that the file holds all of it.
bool section_find(FILE *file, Section before, Section *section, Problem *problem);

// Replaces what `plain` held.
bool section_read(FILE *file, Section section, Buffer *plain, Problem *problem);

bool section_is_last(FILE *file, Section section);
