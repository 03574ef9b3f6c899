// What Pasture sheep feel of dogs and wolves, and of their barks and howls.
#pragma once

#include "sim/flock_order.h"
#include "sim/vecs.h"
#include "sim/world.h"

// For eight sheep. All zero for one that no dog is near.
typedef struct {
    Vecs away;     // from all the dogs: about UNIT for each at its heels
    Vecs scramble; // out from under their feet, in subpixels a step
    Lanes fright;
} Pressure;

// Adds to `pressures`, which has one entry for every eight ranks.
void press_flock(const World *world, const FlockOrder *order, Pressure *pressures);

// Moves each bark and howl on, and sends the sheep that it reaches running.
void spread_waves(World *world, const FlockOrder *order);
