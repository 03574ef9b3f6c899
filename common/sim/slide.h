// Moving a Pasture animal past solid ground and obstacles.
#pragma once

#include "sim/terrain.h"

// What stops an animal, besides scenery.
typedef struct {
    uint8_t tiles; // any of these flags
    ThingSet shut;
} Barriers;

// Moves a sprite by its velocity, both in subpixels and less than a tile at a time. It slides along
// barriers and round their corners, and loses the part of its velocity that ran into them.
void slide(const Terrain *terrain, Barriers barriers, Vec *position, Vec *velocity);
