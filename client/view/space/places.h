// Places in the world, and the ground that lies at them.
#pragma once

#include "netplay/point.h"
#include "sim/level.h"
#include "view/space/grid.h"

enum { FEET = 5 }; // pixels from a sprite's middle down to the ground

static const float TURN = 6.2831853F; // radians

static inline Point point_at(Vec pixel) {
    return (Point){(float)pixel.x, (float)pixel.y};
}

static inline Point moved(Point point, float dx, float dy) {
    return (Point){point.x + dx, point.y + dy};
}

static inline Vec sprite_middle(Point sprite) {
    return vec_add(point_to_pixel(sprite), (Vec){SPRITE_SIZE / 2, SPRITE_SIZE / 2});
}

// The top left of a sprite with this middle.
static inline Point sprite_round(Point middle) {
    return moved(middle, -SPRITE_SIZE / 2.0F, -SPRITE_SIZE / 2.0F);
}

static inline Ground ground_at(const Level *level, Vec pixel) {
    return level_ground(level, floor_divide(pixel.x, TILE_SIZE), floor_divide(pixel.y, TILE_SIZE));
}

static inline Ground ground_underfoot(const Level *level, Point sprite) {
    return ground_at(level, sprite_middle(moved(sprite, 0, FEET)));
}
