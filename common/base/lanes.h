// Eight 16-bit integers worked on at once. The compiler turns these into SSE2 or NEON, which every
// x86-64 and Arm processor has, and the results are the same on each. A comparison gives -1 or 0.
#pragma once

#include <stdint.h>
#include <string.h>

enum { LANE_COUNT = 8 };

typedef int16_t Lanes __attribute__((vector_size(2 * LANE_COUNT)));

static inline Lanes lanes_of(int32_t value) {
    return (Lanes){0} + (int16_t)value;
}

static inline Lanes lanes_index(void) {
    return (Lanes){0, 1, 2, 3, 4, 5, 6, 7};
}

static inline Lanes lanes_load(const int16_t *values) {
    Lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

// C has no minimum or maximum of vectors, but compilers see one instruction in these loops.
static inline Lanes lanes_min(Lanes a, Lanes b) {
    Lanes least;
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        least[i] = (int16_t)(a[i] < b[i] ? a[i] : b[i]);
    }
    return least;
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    Lanes most;
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        most[i] = (int16_t)(a[i] > b[i] ? a[i] : b[i]);
    }
    return most;
}

static inline Lanes lanes_clamp(Lanes lanes, int32_t limit) {
    return lanes_max(lanes_min(lanes, lanes_of(limit)), lanes_of(-limit));
}

static inline int32_t lanes_greatest(Lanes a) {
    a = lanes_max(a, __builtin_shufflevector(a, a, 4, 5, 6, 7, 0, 1, 2, 3));
    a = lanes_max(a, __builtin_shufflevector(a, a, 2, 3, 0, 1, 6, 7, 4, 5));
    a = lanes_max(a, __builtin_shufflevector(a, a, 1, 0, 3, 2, 4, 5, 6, 7));
    return a[0];
}

// Half of a's lanes and half of b's, each added to its other half, in turn.
static inline Lanes lanes_fold(Lanes a, Lanes b) {
    return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11) +
           __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

// Lane n of the result is the sum of the lanes of argument n.
static inline Lanes lanes_sum_each(Lanes a, Lanes b, Lanes c, Lanes d, Lanes e, Lanes f, Lanes g,
                                   Lanes h) {
    return lanes_fold(lanes_fold(lanes_fold(a, e), lanes_fold(c, g)),
                      lanes_fold(lanes_fold(b, f), lanes_fold(d, h)));
}
