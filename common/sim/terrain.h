// What the rules need to know about each tile, worked out once for a level.
#pragma once

#include <stddef.h>

#include "sim/obstacles.h"

enum {
    TILE_SOLID = 1,
    TILE_OUTSIDE = 2, // not the fold
    TILE_FOLD = 4,
    TILE_EDGE = 8,     // a wall, an obstacle or the rim of the fold is on it or next to it
    TILE_BY_WALL = 16, // a tile next to it is solid
    TILE_GAP = 32,     // it lies in a narrow way between solid tiles
    TILE_TAKEN = 64,   // scenery covers some of it, so no way leads through it
    TILE_BARRED = 128, // the other breed's fold, which dogs may cross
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

// The arrays have a solid border one tile wide. Index them with terrain_index. Ways and distances
// go round scenery, but through gates and brambles, which it is the dogs' job to open.
typedef struct Terrain {
    int32_t width, height; // in tiles, without the border
    int32_t stride;
    Tile *tiles;
    int32_t *fold_distance; // walking distance; negative inside the fold, by the way to get out
    uint8_t *drag; // the share of speed that a tile takes away, of UNIT; NULL if none takes any
    Obstacles obstacles;
    // The field as black sheep know it, whose fold is the other one; NULL if there are none. It
    // borrows the drag and the obstacles.
    struct Terrain *black;
} Terrain;

Terrain terrain_make(const Level *level);

// Safe on a zeroed or released terrain.
void terrain_release(Terrain *terrain);

static inline const Terrain *terrain_for(const Terrain *terrain, Breed breed) {
    return breed == BREED_BLACK ? terrain->black : terrain;
}

static inline size_t terrain_size(const Terrain *terrain) {
    return (size_t)terrain->stride * (size_t)(terrain->height + 2);
}

// Of the tile under a pixel, which may lie up to a tile beyond the edge.
static inline int32_t terrain_index(const Terrain *terrain, Vec pixel) {
    return ((pixel.y >> 4) + 1) * terrain->stride + (pixel.x >> 4) + 1;
}
_Static_assert(TILE_SIZE == 1 << 4, "terrain_index shifts by the tile size");

// The top-left pixel of the tile with this index.
static inline Vec terrain_corner(const Terrain *terrain, int32_t index) {
    return (Vec){(index % terrain->stride - 1) * TILE_SIZE,
                 (index / terrain->stride - 1) * TILE_SIZE};
}

// Of the tile under the middle of a sprite.
static inline int32_t terrain_index_under(const Terrain *terrain, Vec sprite) {
    return terrain_index(terrain, vec_add(sprite, (Vec){SPRITE_SIZE / 2, SPRITE_SIZE / 2}));
}

// The same for a position in subpixels, in fewer instructions than by way of pixels.
static inline uint32_t terrain_index_beneath(const Terrain *terrain, Vec position) {
    enum { LEAD = (TILE_SIZE + SPRITE_SIZE / 2) * SUBPIXELS, SPAN = TILE_SIZE * SUBPIXELS };
    return (uint32_t)(position.y + LEAD) / SPAN * (uint32_t)terrain->stride +
           (uint32_t)(position.x + LEAD) / SPAN;
}

// The share of its speed that a sprite keeps here, up to UNIT.
static inline int32_t terrain_pace(const Terrain *terrain, Vec sprite) {
    return terrain->drag != NULL ? UNIT - terrain->drag[terrain_index_under(terrain, sprite)]
                                 : UNIT;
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

// Whether a sprite at any position, however far off, is on the field and clear of solid ground,
// scenery and the things that are `shut`.
static inline bool terrain_fits_past(const Terrain *terrain, ThingSet shut, Vec sprite) {
    const Box field = {0, 0, terrain->width * TILE_SIZE, terrain->height * TILE_SIZE};
    return box_contains(field, sprite) && (terrain_cover(terrain, sprite) & TILE_SOLID) == 0 &&
           obstacle_under(&terrain->obstacles, shut, sprite) == NULL;
}

// The same with every gate open and every bramble down.
static inline bool terrain_fits(const Terrain *terrain, Vec sprite) {
    return terrain_fits_past(terrain, 0, sprite);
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
static inline bool terrain_can_pass(const Terrain *terrain, int32_t from, int32_t way,
                                    uint8_t blocking) {
    const Tile *tile = &terrain->tiles[from];
    const int32_t across = way_step(way).x;
    const int32_t down = way_step(way).y * terrain->stride;
    return ((tile[across].flags | tile[down].flags | tile[across + down].flags) & blocking) == 0;
}

// For a dog.
static inline bool terrain_can_walk(const Terrain *terrain, int32_t from, int32_t way) {
    return terrain_can_pass(terrain, from, way, TILE_SOLID | TILE_TAKEN);
}
