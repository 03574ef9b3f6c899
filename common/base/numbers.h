// Small integer helpers.
#pragma once

#include <stdint.h>

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high) {
    return min32(max32(value, low), high);
}

static inline int32_t abs32(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t sign32(int32_t value) {
    return (value > 0) - (value < 0);
}

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return min64(max64(value, low), high);
}

// How many bits it takes to write a value: 0 for 0, 1 for 1, 2 for 2 and 3.
static inline int32_t bit_width(uint32_t value) {
    return 63 - __builtin_clzll((uint64_t)value << 1 | 1);
}
