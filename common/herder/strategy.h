// How the herder plays one rule set. The calls are those of herder.h, on the strategy's own state.
#pragma once

#include "sim/frame.h"

typedef struct {
    void *(*create)(const Level *level, const Terrain *terrain, int32_t dog);
    void (*destroy)(void *state);
    DogInput (*decide)(void *state, const Dog *self, const Frame *frame);
    DogInput (*go_to)(void *state, const Dog *self, const Frame *frame, Vec spot);
} Strategy;
