// Gusts cross the field from the west, in wavy bands. Grass and trees all bend to the same ones.
#pragma once

#include "base/micros.h"
#include "sim/geometry.h"
#include "view/space/noise.h"

enum { WIND_STEP = 8 }; // pixels that feel the same wind, along a row

// How far through the pattern of gusts a row's first step is. It falls by one with each step.
static inline int32_t wind_phase(Vec start, Micros now) {
    const int32_t bend = start.y / 2 + rolling(0, start.y, 7, 0) / 3;
    return (int32_t)((now / (14 * MILLISECOND) - start.x - bend) & INT16_MAX) / WIND_STEP;
}

// 0 in a lull, and rising to the middle of a gust.
static inline int32_t wind_strength(int32_t phase) {
    enum { PERIOD = 32, LENGTH = 11 };
    const int32_t along = phase & (PERIOD - 1);
    return max32(min32(along, LENGTH - along), 0);
}

static inline int32_t wind_at(Vec pixel, Micros now) {
    return wind_strength(wind_phase(pixel, now));
}
