// Moving a Pasture animal past solid ground.
#pragma once

#include "sim/terrain.h"

// Moves a sprite by its velocity, both in subpixels and less than a tile at a time. It slides along
// tiles that have one of the `blocking` flags and round their corners, and loses the part of its
// velocity that ran into them.
void slide(const Terrain *terrain, uint8_t blocking, Vec *position, Vec *velocity);
