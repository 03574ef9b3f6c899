// A smooth measure of how much of some kinds of ground is near. Edges follow it, so every
// arrangement of tiles gets its shores and corners with no table.
#pragma once

#include "view/ground/patch.h"
#include "view/space/noise.h"

enum {
    COVER_MARGIN = 3,
    COVER_SIZE = PATCH_TILES + 2 * COVER_MARGIN,
    COVER_EDGE = 128,
    COVER_PER_PIXEL = 8, // how fast cover grows across a straight edge
};

// From 0 to 256 at the middle of each tile.
typedef struct {
    int32_t at[COVER_SIZE][COVER_SIZE];
} Cover;

// `kinds` has a bit for each Ground, and tiles within `reach` count. The middle of a tile stays
// `firmness` to its own side of the edge, however lonely the tile is.
Cover cover_of(const Survey *survey, uint32_t kinds, int32_t reach, int32_t firmness);

// At a pixel in the patch, or less than two tiles and a half outside it.
static inline int32_t cover_at(const Cover *cover, int32_t x, int32_t y) {
    const int32_t inset = COVER_MARGIN * TILE_SIZE - TILE_SIZE / 2;
    const int32_t *top = &cover->at[(y + inset) / TILE_SIZE][(x + inset) / TILE_SIZE];
    const int32_t *bottom = &cover->at[(y + inset) / TILE_SIZE + 1][(x + inset) / TILE_SIZE];
    const int32_t across = (x + inset) % TILE_SIZE * 16 + 8;
    return between(between(top[0], top[1], across), between(bottom[0], bottom[1], across),
                   (y + inset) % TILE_SIZE * 16 + 8);
}
