// Seeded chance that is even enough to test with.
#pragma once

#include "sim/random.h"

// From 0 to bound - 1. The generator's low bits repeat soon, so this comes from its high ones.
static inline int32_t chance_below(Random *random, int64_t bound) {
    return (int32_t)(random_below(random, INT32_MAX) * bound >> 31);
}
