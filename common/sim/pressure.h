// What each Pasture sheep feels of the dogs and their barks.
#pragma once

#include "sim/neighbours.h"
#include "sim/world.h"

// All zero for a sheep that no dog is near.
typedef struct {
    int16_t away[2];     // from all the dogs: about UNIT for one at its heels
    int16_t scramble[2]; // out from under their feet, in subpixels a step
    int16_t to_dog[2];   // to the nearest, in pixels
    int16_t fright;
    int16_t closeness; // DOG_REACH less the distance to the nearest
} Pressure;

// Fills in `pressures`, by rank.
void press_flock(const World *world, const FlockGrid *grid, Pressure *pressures);

// Moves each bark on, and sends the sheep that it reaches running.
void spread_waves(World *world, const FlockGrid *grid);
