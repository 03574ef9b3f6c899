// Eight vectors at once, one in each lane. Every x and y must lie within ±4095.
#pragma once

#include "base/lanes.h"
#include "sim/geometry.h"

typedef struct {
    Lanes x, y;
} Vecs;

LANES_INLINE Vecs vecs_of(Vec v) {
    return (Vecs){lanes_of(v.x), lanes_of(v.y)};
}

LANES_INLINE Vec vecs_get(const Vecs *v, int32_t lane) {
    return (Vec){v->x[lane], v->y[lane]};
}

LANES_INLINE void vecs_set(Vecs *v, int32_t lane, Vec value) {
    v->x[lane] = (int16_t)value.x;
    v->y[lane] = (int16_t)value.y;
}

LANES_INLINE Vecs vecs_add(Vecs a, Vecs b) {
    return (Vecs){a.x + b.x, a.y + b.y};
}

LANES_INLINE Vecs vecs_sub(Vecs a, Vecs b) {
    return (Vecs){a.x - b.x, a.y - b.y};
}

// Zero wherever the mask is not set.
LANES_INLINE Vecs vecs_where(Lanes mask, Vecs v) {
    return (Vecs){v.x & mask, v.y & mask};
}

LANES_INLINE Vecs vecs_pick(Lanes mask, Vecs where_set, Vecs elsewhere) {
    return (Vecs){lanes_pick(mask, where_set.x, elsewhere.x),
                  lanes_pick(mask, where_set.y, elsewhere.y)};
}

LANES_INLINE Vecs vecs_clamp(Vecs v, int32_t limit) {
    return (Vecs){lanes_clamp(v.x, -limit, limit), lanes_clamp(v.y, -limit, limit)};
}

// The way between any two positions, cut to `limit` along each axis.
LANES_INLINE Vecs vecs_between(Vecs from, Vecs to, int32_t limit) {
    return vecs_clamp((Vecs){lanes_wrapping_sub(to.x, from.x), lanes_wrapping_sub(to.y, from.y)},
                      limit);
}

// v × share / UNIT, for a share below twice UNIT.
LANES_INLINE Vecs vecs_share(Vecs v, Lanes share) {
    return (Vecs){lanes_share(v.x, share), lanes_share(v.y, share)};
}

// A direction of length UNIT, at another length.
LANES_INLINE Vecs vecs_along(Vecs direction, Lanes length) {
    return (Vecs){lanes_share(length, direction.x), lanes_share(length, direction.y)};
}

// How far v goes in a direction of length UNIT.
LANES_INLINE Lanes vecs_toward(Vecs v, Vecs direction) {
    return lanes_share(v.x, direction.x) + lanes_share(v.y, direction.y);
}

// To within about 2%, as vec_length.
LANES_INLINE Lanes vecs_length(Vecs v) {
    const Lanes large = lanes_max(lanes_abs(v.x), lanes_abs(v.y));
    const Lanes small = lanes_min(lanes_abs(v.x), lanes_abs(v.y));
    return lanes_max(large + (small >> 3), large - (large >> 3) + (small >> 1) + (small >> 5));
}

// The same directions at length UNIT. Zero stays zero. Lanes cannot divide, so each vector is
// doubled until its length is from 4096 to 8192, where a parabola is close to the reciprocal.
static inline Vecs vecs_direction(Vecs v) {
    Lanes length = vecs_length(v);
#pragma GCC unroll 4
    for (int32_t doublings = 8; doublings > 0; doublings /= 2) {
        const Lanes is_short = length < lanes_of(8192 >> doublings);
        const Lanes factor = (is_short & lanes_of((1 << doublings) - 1)) + 1;
        v = (Vecs){v.x * factor, v.y * factor};
        length *= factor;
    }
    const Lanes beyond = lanes_max(length - 4096, lanes_of(0)) * 4;
    const Lanes slope = lanes_high_product(beyond, lanes_of(21200)) - 13240;
    const Lanes reciprocal = 16220 + lanes_high_product(beyond, slope) * 4;
    return (Vecs){(lanes_high_product(v.x, reciprocal) + 2) >> 2,
                  (lanes_high_product(v.y, reciprocal) + 2) >> 2};
}
