// Positions and velocities on their way to the screen, where fractions of a pixel count.
#pragma once

#include <math.h>

#include "sim/geometry.h"

typedef struct {
    float x, y;
} Point;

static inline Point point_plus(Point a, Point b, float times) {
    return (Point){a.x + b.x * times, a.y + b.y * times};
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_times(Point a, float times) {
    return (Point){a.x * times, a.y * times};
}

// `share` of the way from a to b.
static inline Point point_between(Point a, Point b, float share) {
    return point_plus(a, point_minus(b, a), share);
}

static inline float point_size(Point a) {
    return sqrtf(a.x * a.x + a.y * a.y);
}

static inline Point point_from_subpixels(Vec subpixels) {
    return (Point){(float)subpixels.x / SUBPIXELS, (float)subpixels.y / SUBPIXELS};
}

static inline Vec point_to_pixel(Point a) {
    return (Vec){(int32_t)floorf(a.x + 0.5F), (int32_t)floorf(a.y + 0.5F)};
}
