// The outlines of a level's collidable props and things, filed by the tiles that they are near.
#pragma once

#include <stddef.h>

#include "sim/level.h"

enum { SCENERY = -1 };

typedef struct {
    Box box; // pixels
    KindId kind;
    int32_t thing; // its index in the level, or SCENERY
} Obstacle;

// All zero for a level that has none.
typedef struct {
    int32_t columns, rows; // of cells, each a few tiles across
    int32_t *first;        // for each cell and one more, where its obstacles begin in `filed`
    Obstacle *filed;
} Obstacles;

Obstacles obstacles_make(const Level *level);
void obstacles_release(Obstacles *obstacles);

const Obstacle *obstacles_search(const Obstacles *obstacles, ThingSet shut, Vec sprite);

// One that a sprite at this pixel would overlap, or NULL. Scenery always counts, and things only if
// they are in `shut`.
static inline const Obstacle *obstacle_under(const Obstacles *obstacles, ThingSet shut,
                                             Vec sprite) {
    return obstacles->filed != NULL ? obstacles_search(obstacles, shut, sprite) : NULL;
}

// Whether scenery leaves no room for an animal to stand on a tile, given as (column, row).
static inline bool scenery_takes_tile(const Obstacles *obstacles, Vec tile) {
    return obstacle_under(obstacles, 0, vec_scale(tile, TILE_SIZE, 1)) != NULL;
}

static inline Box sprite_box(Vec sprite) {
    return (Box){sprite.x, sprite.y, SPRITE_SIZE, SPRITE_SIZE};
}
