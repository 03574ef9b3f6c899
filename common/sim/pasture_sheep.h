// What a Pasture sheep does only now and then, and so one at a time.
#pragma once

#include "sim/pasture_instinct.h"

// A sheep in the middle of a step, when its motion is in a lane of an octet.
typedef struct {
    Sheep *sheep;
    const Tile *tile;
    Octet *octet;
    int32_t lane;
} Member;

// Gives it a new mood if its timer has run out. On a TILE_EDGE, where it may meet a wall, be
// cornered or enter the fold, changes its velocity to the move that it can make.
void attend_sheep(World *world, const Member *member);
