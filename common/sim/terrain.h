// What the rules need to know about each tile, worked out once for a level.
#pragma once

#include <stddef.h>

#include "sim/level.h"

enum {
    TILE_SOLID = 1,
    TILE_OUTSIDE = 2, // not the fold
    TILE_FOLD = 4,
    TILE_EDGE = 8, // it or a tile next to it is solid, or the fold begins there
};

enum {
    WALK_STRAIGHT = 5, // the distance from a tile to the next
    WALK_DIAGONAL = 7,
    WALK_UNREACHABLE = INT32_MAX,
    TILE_ARROW = 64, // the length of a tile's direction vectors
};

typedef struct {
    uint8_t flags;
    uint8_t gate_distance; // walking distance to or from the fold's edge, in tiles, at most 255
    int8_t inward[2];      // the way to the fold and, inside it, away from its gates
    int8_t open[2];        // the way away from any solid tiles next to this one
} Tile;

// Both arrays have a solid border one tile wide. Index them with terrain_index.
typedef struct {
    int32_t width, height; // in tiles, without the border
    int32_t stride;
    Tile *tiles;
    int32_t *fold_distance; // walking distance; negative inside the fold, by the way to get out
} Terrain;

Terrain terrain_make(const Level *level);

// Safe on a zeroed or released terrain.
void terrain_release(Terrain *terrain);

static inline size_t terrain_size(const Terrain *terrain) {
    return (size_t)terrain->stride * (size_t)(terrain->height + 2);
}

// Of the tile under a pixel, which may lie up to a tile beyond the edge.
static inline int32_t terrain_index(const Terrain *terrain, Vec pixel) {
    return ((pixel.y >> 4) + 1) * terrain->stride + (pixel.x >> 4) + 1;
}
_Static_assert(TILE_SIZE == 1 << 4, "terrain_index shifts by the tile size");

// Of the tile under the middle of a sprite.
static inline int32_t terrain_index_under(const Terrain *terrain, Vec sprite) {
    return terrain_index(terrain, vec_add(sprite, (Vec){SPRITE_SIZE / 2, SPRITE_SIZE / 2}));
}

// The flags of all the tiles that a sprite covers.
static inline uint8_t terrain_cover(const Terrain *terrain, Vec sprite) {
    const int32_t right = sprite.x + SPRITE_SIZE - 1;
    const int32_t bottom = sprite.y + SPRITE_SIZE - 1;
    return terrain->tiles[terrain_index(terrain, sprite)].flags |
           terrain->tiles[terrain_index(terrain, (Vec){right, sprite.y})].flags |
           terrain->tiles[terrain_index(terrain, (Vec){sprite.x, bottom})].flags |
           terrain->tiles[terrain_index(terrain, (Vec){right, bottom})].flags;
}

// Whether a sprite at any position, however far off, is on the field and covers nothing solid.
static inline bool terrain_fits(const Terrain *terrain, Vec sprite) {
    const Box field = {0, 0, terrain->width * TILE_SIZE, terrain->height * TILE_SIZE};
    return box_contains(field, sprite) && (terrain_cover(terrain, sprite) & TILE_SOLID) == 0;
}

// Spreads walking distances from the tiles that hold 0 to those that hold WALK_UNREACHABLE.
void terrain_spread(const Terrain *terrain, int32_t *distance);
