// Where the animals begin.
#pragma once

#include "sim/world.h"

// Gives each sheep in turn a random free spot. False if one finds none.
bool place_flock(World *world, Problem *problem);

// The free spot nearest `start`: the topmost, then leftmost, of equals.
Vec place_late_dog(const World *world, Vec start);
