// A small picture written as text: rows of equal length with a space between them, a character to
// each dot, and a full stop where there is none.
#pragma once

#include <string.h>

#include "sim/geometry.h"

static inline Vec sketch_size(const char *sketch) {
    const size_t width = strcspn(sketch, " ");
    return (Vec){(int32_t)width, (int32_t)((strlen(sketch) + 1) / (width + 1))};
}

static inline char sketch_at(const char *sketch, Vec size, Vec dot) {
    return sketch[dot.y * (size.x + 1) + dot.x];
}
