// What the rules need to know about each tile, worked out once for a level.
#pragma once

#include <stddef.h>

#include "sim/level.h"

enum {
    TILE_SOLID = 1,
    TILE_OUTSIDE = 2, // not the fold
    TILE_FOLD = 4,
    TILE_EDGE = 8,     // it or a tile next to it is solid, or the fold begins there
    TILE_BY_WALL = 16, // a tile next to it is solid
    TILE_GAP = 32,     // it lies in a narrow way between solid tiles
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
    int8_t inward[2];      // a flock's way to the fold and, inside it, away from its gates
    int8_t draw[2];        // how walls and gates bend the way of a moving sheep
    int8_t open[2];        // the way away from any solid tiles next to this one
} Tile;

// One of a tile's directions, at this length.
static inline Vec tile_arrow(const int8_t arrow[2], int32_t length) {
    return vec_scale((Vec){arrow[0], arrow[1]}, length, TILE_ARROW);
}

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

// The ways from a tile to the next: four straight, then four diagonal.
enum { WAYS = 8 };
static inline Vec way_step(int32_t way) {
    static const Vec steps[WAYS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                    {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    return steps[way];
}

static inline int32_t way_length(int32_t way) {
    return way < WAYS / 2 ? WALK_STRAIGHT : WALK_DIAGONAL;
}

static inline int32_t terrain_next(const Terrain *terrain, int32_t index, int32_t way) {
    return index + way_step(way).x + way_step(way).y * terrain->stride;
}

// Nothing cuts a corner.
static inline bool terrain_can_walk(const Terrain *terrain, int32_t from, int32_t way) {
    const Tile *tile = &terrain->tiles[from];
    const int32_t across = way_step(way).x;
    const int32_t down = way_step(way).y * terrain->stride;
    return ((tile[across].flags | tile[down].flags | tile[across + down].flags) & TILE_SOLID) == 0;
}
