// The computer dog. It sees what a player would and presses the same buttons, in integers alone, so
// the same sights give the same inputs everywhere.
#pragma once

#include "sim/frame.h"

typedef struct Herder Herder;

// For dog number `dog` in one round. The level and terrain must outlive it.
Herder *herder_create(const Level *level, const Terrain *terrain, int32_t dog);

// Safe on NULL.
void herder_destroy(Herder *herder);

// Call it once a step. Hold the input for the step's ticks, with `bark` on the first alone.
// Of `frame` it takes the dogs, the overview and only the sheep in view of `self`. Over a network
// the frame is some steps older than `self`, which is then the predicted dog.
DogInput herder_decide(Herder *herder, const Dog *self, const Frame *frame);

// In place of herder_decide, for a dog that has been sent to a pixel: it goes there and stays.
DogInput herder_go_to(Herder *herder, const Dog *self, const Frame *frame, Vec spot);
