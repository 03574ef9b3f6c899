// The small differences that keep repeated sounds alive.
#pragma once

#include "sim/random.h"

static inline float chance_between(Random *random, float low, float high) {
    enum { STEPS = 1 << 16 };
    return low + (high - low) * (float)random_below(random, STEPS) / STEPS;
}
