// What a player is holding and has tapped, from which each tick's input is taken.
#pragma once

#include "input/intent.h"
#include "sim/input.h"
#include "sim/level.h"

// Begins zeroed.
typedef struct {
    struct {
        uint32_t held;  // a bit for each binding that is down
        uint32_t order; // higher for a later press
        int32_t taps;   // presses that no tick has seen yet
    } actions[ACTION_COUNT];
    uint32_t presses;
    Vec stick;
} Steering;

void steering_apply(Steering *steering, Steer steer);

// One tick's input. A press counts even if it has already been released.
DogInput steering_sample(Steering *steering, Rules rules);
