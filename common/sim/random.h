// Seeded chance, with the generator of java.util.Random, which Classic depends on.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

#define RANDOM_MULTIPLIER UINT64_C(0x5DEECE66D)
#define RANDOM_MASK ((UINT64_C(1) << 48) - 1)

static inline Random random_seeded(int64_t seed) {
    return (Random){((uint64_t)seed ^ RANDOM_MULTIPLIER) & RANDOM_MASK};
}

// From 0 to bound - 1.
static inline int32_t random_below(Random *random, int32_t bound) {
    random->state = (random->state * RANDOM_MULTIPLIER + 11) & RANDOM_MASK;
    return (int32_t)((random->state >> 16) & 0x7FFFFFFF) % bound;
}
