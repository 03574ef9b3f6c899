// What each kind of thing in the world is, as data. Adding one takes a row in kinds.c, its art and,
// if it does anything, one function in the table in things.c.
#pragma once

#include "sim/geometry.h"

typedef enum {
    KIND_TREE,
    KIND_BOULDER,
    KIND_BARN,
    KIND_CAVE,
    KIND_BRIDGE,
    KIND_GATE,
    KIND_PLATE,
    KIND_BRAMBLE,
    KIND_WOLF,
    KIND_CART,
    KIND_BARK,
    KIND_HOWL,
    KIND_COUNT,
} KindId;

// The drawing order, from the bottom up.
typedef enum {
    LAYER_GROUND, // and decoration
    LAYER_PROPS,
    LAYER_OPPONENTS,
    LAYER_OVER_OPPONENTS,
    LAYER_ANIMALS,      // dogs and sheep, sorted by depth
    LAYER_OVER_ANIMALS, // thins when the player's dog is beneath
    LAYER_PROJECTILES,
    LAYER_HUD, // markers and gauges in the field, under the window's own HUD and its menus
} DrawLayer;

enum {
    KIND_VISIBLE = 1,     // drawn even while it waits for its trigger
    KIND_COLLIDABLE = 2,  // its rectangles stop dogs and sheep
    KIND_SCENERY = 4,     // never changes, so it is in the level's props and in no snapshot
    KIND_STRETCHES = 8,   // as large as it is drawn in the map, in whole tiles, and solid all over
    KIND_PROJECTILE = 16, // comes from a pool and cannot be placed
};

enum {
    MAX_KIND_RECTANGLES = 3,
    GATE_SWING = 8,  // steps from shut to wide open
    HOWL_SPEED = 9,  // pixels a step: a ring that spreads from the wolf's middle
    HOWL_STEPS = 16, // how long it travels
};

typedef struct {
    const char *name; // in maps, and of its sprite
    Vec size;         // of its picture, in pixels; the least size, if it stretches
    int32_t frames;   // in its animation while it moves; 1 for a still picture
    int32_t frames_per_second;
    DrawLayer layer;
    Box cover; // the part of its picture that is drawn over animals instead, if any
    uint32_t flags;
    int32_t rectangle_count;
    Box rectangles[MAX_KIND_RECTANGLES];      // its outline, from the picture's top left
    int32_t hit_points;                       // 0 if barks do nothing to it
    int32_t top_speed, acceleration, braking; // subpixels a step, and their change in one
} Kind;

const Kind *kind_of(KindId id);

static inline bool kind_is(KindId id, uint32_t flag) {
    return (kind_of(id)->flags & flag) != 0;
}

// Rectangle `index` of the outline of a thing whose picture fills `box`.
Box kind_rectangle(KindId id, Box box, int32_t index);

// Where a wolf stands on the step of a cave, and where it lies hidden inside. The mouth faces down.
Vec cave_doorstep(Box cave);
Vec cave_lair(Box cave);
