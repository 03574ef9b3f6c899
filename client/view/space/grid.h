// Arithmetic for grids that run on to both sides of zero.
#pragma once

#include "sim/geometry.h"

// Division that rounds down on both sides of zero.
static inline int32_t floor_divide(int32_t value, int32_t divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}

static inline int32_t floor_remainder(int32_t value, int32_t divisor) {
    return value - floor_divide(value, divisor) * divisor;
}

// The squares of a grid that a box of pixels touches.
static inline Box squares_under(Box pixels, int32_t size) {
    const Vec first = {floor_divide(pixels.x, size), floor_divide(pixels.y, size)};
    return (Box){first.x, first.y, floor_divide(pixels.x + pixels.width - 1, size) - first.x + 1,
                 floor_divide(pixels.y + pixels.height - 1, size) - first.y + 1};
}

// One of a box's cells, counted row by row.
static inline Vec box_cell(Box box, int32_t index) {
    return (Vec){box.x + index % box.width, box.y + index / box.width};
}
