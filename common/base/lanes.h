// Eight 16-bit integers worked on at once. The compiler turns these into SSE2 or NEON, which every
// x86-64 and Arm processor has, and the results are the same on each. A comparison gives a mask:
// -1 in the lanes where it holds and 0 in the rest.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LANE_COUNT = 8 };

typedef int16_t Lanes __attribute__((vector_size(2 * LANE_COUNT)));

// Lanes are fast only while they stay in registers, which a call would not let them.
#define LANES_INLINE static inline __attribute__((always_inline))

static inline Lanes lanes_of(int32_t value) {
    return (Lanes){0} + (int16_t)value;
}

static inline Lanes lanes_load(const int16_t *values) {
    Lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

static inline void lanes_store(int16_t *values, Lanes lanes) {
    memcpy(values, &lanes, sizeof lanes);
}

// Four values from each place.
static inline Lanes lanes_load_halves(const int16_t *first, const int16_t *second) {
    typedef int64_t Halves __attribute__((vector_size(sizeof(Lanes))));
    int64_t halves[2];
    memcpy(&halves[0], first, sizeof halves[0]);
    memcpy(&halves[1], second, sizeof halves[1]);
    return (Lanes)(Halves){halves[0], halves[1]};
}

static inline Lanes lanes_pick(Lanes mask, Lanes where_set, Lanes elsewhere) {
    return (where_set & mask) | (elsewhere & ~mask);
}

// a - b, wrapping round where it would overflow.
static inline Lanes lanes_wrapping_sub(Lanes a, Lanes b) {
    typedef uint16_t Unsigned __attribute__((vector_size(sizeof(Lanes))));
    return (Lanes)((Unsigned)a - (Unsigned)b);
}

static inline bool lanes_any(Lanes lanes) {
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

// Bit n is set if lane n of the mask is.
static inline uint32_t lanes_bits(Lanes mask) {
    const Lanes bits = mask & (Lanes){1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    return (uint32_t)(((halves[0] | halves[1]) * UINT64_C(0x0001000100010001)) >> 48);
}

// Takes the lowest lane out of a set from lanes_bits, which must not be empty.
static inline int32_t lanes_take(uint32_t *bits) {
    const int32_t lane = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}

// Set in the first `count` lanes.
static inline Lanes lanes_first(int32_t count) {
    return (Lanes){0, 1, 2, 3, 4, 5, 6, 7} < lanes_of(count);
}

// C has no operator for the next three, but compilers see one instruction in each loop.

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

// a × b / 65536, rounded down.
static inline Lanes lanes_high_product(Lanes a, Lanes b) {
    Lanes high;
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        high[i] = (int16_t)((a[i] * b[i]) >> 16);
    }
    return high;
}

// value × share / 256, rounded to the nearest, for |value| < 4096 and |share| < 512.
static inline Lanes lanes_share(Lanes value, Lanes share) {
    return (lanes_high_product(value * 8, share * 64) + 1) >> 1;
}

static inline Lanes lanes_abs(Lanes a) {
    return lanes_max(a, -a);
}

static inline Lanes lanes_clamp(Lanes a, int32_t low, int32_t high) {
    return lanes_max(lanes_min(a, lanes_of(high)), lanes_of(low));
}

// Lanes from the low halves of a and b, in turn; and from the high halves.
LANES_INLINE Lanes lanes_zip_low(Lanes a, Lanes b) {
    return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

LANES_INLINE Lanes lanes_zip_high(Lanes a, Lanes b) {
    return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

LANES_INLINE void lanes_riffle(const Lanes from[LANE_COUNT], Lanes to[LANE_COUNT]) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < LANE_COUNT / 2; i++) {
        to[2 * i] = lanes_zip_low(from[i], from[i + LANE_COUNT / 2]);
        to[2 * i + 1] = lanes_zip_high(from[i], from[i + LANE_COUNT / 2]);
    }
}

// Lane n of columns[m] becomes lane m of rows[n].
LANES_INLINE void lanes_transpose(const Lanes rows[LANE_COUNT], Lanes columns[LANE_COUNT]) {
    Lanes once[LANE_COUNT];
    Lanes twice[LANE_COUNT];
    lanes_riffle(rows, once);
    lanes_riffle(once, twice);
    lanes_riffle(twice, columns);
}

typedef Lanes LanesCombiner(Lanes a, Lanes b);

LANES_INLINE Lanes lanes_fold(Lanes a, Lanes b, LanesCombiner *combine) {
    return combine(lanes_zip_low(a, b), lanes_zip_high(a, b));
}

// Combines all the lanes of each row. Lane n of the result is that of rows[n].
LANES_INLINE Lanes lanes_reduce_each(const Lanes rows[LANE_COUNT], LanesCombiner *combine) {
    const Lanes even = lanes_fold(lanes_fold(rows[0], rows[4], combine),
                                  lanes_fold(rows[2], rows[6], combine), combine);
    const Lanes odd = lanes_fold(lanes_fold(rows[1], rows[5], combine),
                                 lanes_fold(rows[3], rows[7], combine), combine);
    return lanes_fold(even, odd, combine);
}

static inline Lanes lanes_add(Lanes a, Lanes b) {
    return a + b;
}
