// What stands in an animal's way, which the server and a predicting client share.
#pragma once

#include "sim/level.h"

// The things that dogs and sheep must go round. `sprites` has one for each of the level's things.
ThingSet things_shut(const Level *level, const ThingSprite *sprites);

// Plays a step of the gates as a client expects it: each finishes its swing, unless the dog at this
// pixel gets into one that is closing.
void gates_foresee(const Level *level, ThingSprite *sprites, Vec dog);
