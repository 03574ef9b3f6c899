// Integer points, boxes and directions. x grows to the right and y downward.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/numbers.h"

enum {
    SUBPIXEL_BITS = 8,
    SUBPIXELS = 1 << SUBPIXEL_BITS, // to a pixel
    UNIT = 256,                     // the length of a direction vector
    HEADINGS = 64,                  // to a full turn, clockwise from right
};

typedef struct {
    int32_t x, y;
} Vec;

typedef struct {
    int32_t x, y, width, height;
} Box;

// In the order of headings: a facing times HEADINGS / 4 is its heading.
typedef enum { FACING_RIGHT, FACING_DOWN, FACING_LEFT, FACING_UP } Facing;

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

// v × times / over, rounded toward zero so that no direction is favoured.
static inline Vec vec_scale(Vec v, int32_t times, int32_t over) {
    return (Vec){v.x * times / over, v.y * times / over};
}

static inline int32_t vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline bool vec_is_zero(Vec v) {
    return (v.x | v.y) == 0;
}

// The length to within about 1%, without a square root; exact along an axis.
static inline int32_t vec_length(Vec v) {
    const int32_t large = max32(abs32(v.x), abs32(v.y));
    const int32_t small = min32(abs32(v.x), abs32(v.y));
    return max32(large + ((small * 5) >> 5), (large * 108 + small * 71) >> 7);
}

// The same direction at another length. Zero stays zero.
static inline Vec vec_with_length(Vec v, int32_t length) {
    return vec_scale(v, length, max32(vec_length(v), 1));
}

static inline Vec vec_at_most(Vec v, int32_t length) {
    return vec_length(v) <= length ? v : vec_with_length(v, length);
}

// A velocity after one change toward the one that is wanted, within these limits.
static inline Vec vec_steered(Vec velocity, Vec wanted, int32_t acceleration, int32_t braking) {
    const Vec change = vec_sub(wanted, velocity);
    return vec_add(velocity,
                   vec_at_most(change, vec_dot(change, velocity) < 0 ? braking : acceleration));
}

static inline Vec vec_to_pixels(Vec subpixels) {
    return (Vec){subpixels.x >> SUBPIXEL_BITS, subpixels.y >> SUBPIXEL_BITS};
}

static inline Vec vec_to_subpixels(Vec pixels) {
    return (Vec){pixels.x * SUBPIXELS, pixels.y * SUBPIXELS};
}

static inline bool box_contains(Box box, Vec point) {
    return (uint32_t)(point.x - box.x) < (uint32_t)box.width &&
           (uint32_t)(point.y - box.y) < (uint32_t)box.height;
}

static inline bool boxes_overlap(Box a, Box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline Box box_grown(Box box, int32_t x, int32_t y) {
    return (Box){box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y};
}

static inline Vec box_middle(Box box) {
    return (Vec){box.x + box.width / 2, box.y + box.height / 2};
}

// A vector of length UNIT. Any heading is taken modulo a turn.
Vec heading_vector(int32_t heading);

// The heading nearest to a direction.
uint8_t heading_of(Vec direction);

// The facing nearest to a direction: sideways only if |x| > |y|.
static inline Facing facing_of(Vec direction) {
    if (abs32(direction.x) > abs32(direction.y)) {
        return direction.x > 0 ? FACING_RIGHT : FACING_LEFT;
    }
    return direction.y > 0 ? FACING_DOWN : FACING_UP;
}

// One pixel that way.
static inline Vec facing_step(Facing facing) {
    return (Vec){(facing == FACING_RIGHT) - (facing == FACING_LEFT),
                 (facing == FACING_DOWN) - (facing == FACING_UP)};
}

// As facing_of, but it keeps the present facing near a diagonal, so that a sprite does not flicker.
static inline Facing facing_toward(Facing present, Vec direction) {
    const bool near_enough = vec_dot(facing_step(present), direction) * 3 >=
                             max32(abs32(direction.x), abs32(direction.y)) * 2;
    return near_enough ? present : facing_of(direction);
}
