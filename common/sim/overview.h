// Roughly where the loose sheep are on the whole field: for the minimap, arrows and the herder.
#pragma once

#include "sim/level.h"

enum { OVERVIEW_SIDE = 32, OVERVIEW_LEVELS = 12 };

typedef struct {
    int32_t cell_size; // pixels
    int32_t columns, rows;
    // [row][column]: 0 for no loose sheep, else n for 2^(n-1) or more: 1, 2-3, 4-7 and so on.
    uint8_t crowd[OVERVIEW_SIDE][OVERVIEW_SIDE];
} Overview;

// An overview of the level's size with no sheep in it.
static inline Overview overview_blank(const Level *level) {
    const int32_t longest = max32(level->width, level->height);
    const int32_t tiles = max32(4, (longest + OVERVIEW_SIDE - 1) / OVERVIEW_SIDE);
    return (Overview){.cell_size = tiles * TILE_SIZE,
                      .columns = (level->width + tiles - 1) / tiles,
                      .rows = (level->height + tiles - 1) / tiles};
}
