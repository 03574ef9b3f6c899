// Chance that depends only on the place, so the same spot always looks the same.
#pragma once

#include "view/space/grid.h"

// Thirty-two well mixed bits. Each use picks a `salt` of its own.
static inline uint32_t scatter(int32_t x, int32_t y, uint32_t salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x7FEB352DU + salt * 0x632BE5ABU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}

// From 0 at `from` to 256 a cell later, starting and ending gently.
static inline int32_t ease_across(int32_t from, int32_t cell_bits) {
    const int32_t along = (from & ((1 << cell_bits) - 1)) << (8 - cell_bits);
    return along * along * (768 - 2 * along) >> 16;
}

static inline int32_t between(int32_t from, int32_t to, int32_t share) {
    return from + ((to - from) * share >> 8);
}

// Rolling values from -128 to 127, in cells 2^bits wide and half as tall, as ground seen at a
// slant. Painting spends most of its time here, and is quicker where `bits` is a known constant.
__attribute__((always_inline)) static inline int32_t rolling(int32_t x, int32_t y, int32_t bits,
                                                             uint32_t salt) {
    const int32_t column = x >> bits;
    const int32_t row = y >> (bits - 1);
    const int32_t across = ease_across(x, bits);
    const int32_t top = between((int32_t)(scatter(column, row, salt) >> 24),
                                (int32_t)(scatter(column + 1, row, salt) >> 24), across);
    const int32_t bottom = between((int32_t)(scatter(column, row + 1, salt) >> 24),
                                   (int32_t)(scatter(column + 1, row + 1, salt) >> 24), across);
    return between(top, bottom, ease_across(y, bits - 1)) - 128;
}

// A pixel's place among cells like the stones of a crazy pavement.
typedef struct {
    uint32_t cell; // chance that is the same all over it
    Vec from_middle;
    int32_t inset; // how far it is from the next cell: 0 at the edge, and about 32 in the middle
} Crazing;

static inline Crazing crazing_at(Vec at, Vec size, uint32_t salt) {
    const Vec home = {floor_divide(at.x, size.x), floor_divide(at.y, size.y)};
    const Vec within = {(at.x - home.x * size.x) * 32 / size.x,
                        (at.y - home.y * size.y) * 32 / size.y};
    Crazing nearest = {0};
    int32_t least = INT32_MAX;
    int32_t next = INT32_MAX;
    for (int32_t i = 0; i < 9; i++) {
        const uint32_t cell = scatter(home.x + i % 3 - 1, home.y + i / 3 - 1, salt);
        const Vec way = {within.x - (i % 3 - 1) * 32 - 4 - (int32_t)(cell >> 8) % 24,
                         within.y - (i / 3 - 1) * 32 - 4 - (int32_t)(cell >> 20) % 24};
        const int32_t distance = vec_dot(way, way);
        next = min32(next, max32(least, distance));
        if (distance < least) {
            least = distance;
            nearest = (Crazing){cell, way, 0};
        }
    }
    nearest.inset = (next - least) / 32;
    return nearest;
}
