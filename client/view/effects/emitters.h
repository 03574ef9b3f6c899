// What the files that start effects have in common.
#pragma once

#include "view/effects/effects.h"

enum { OVERHEAD = -12 }; // pixels from a sprite up to where a mark floats

static const Point STILL = {0, 0};

// The dust, splashes and sweat of everything that moves.
void emit_trails(Effects *effects, const Scene *scene, Box sight, float seconds);

// Insects, fish, birds and falling leaves.
void emit_wildlife(Effects *effects, const Level *level, Box sight, float seconds);

// From -reach to reach.
static inline float spread(Effects *effects, float reach) {
    return reach * (float)(random_below(&effects->random, 2001) - 1000) / 1000;
}

// True about `rate` times a second, whatever the frame rate.
static inline bool now_and_then(Effects *effects, float rate, float seconds) {
    return (float)random_below(&effects->random, 1 << 20) < rate * seconds * (1 << 20);
}

static inline Point toward(int32_t heading, float length) {
    const Vec way = heading_vector(heading);
    return (Point){(float)way.x * length / UNIT, (float)way.y * length / UNIT};
}

static inline Vec somewhere_in(Effects *effects, Box box) {
    const int32_t x = box.x + random_below(&effects->random, box.width);
    return (Vec){x, box.y + random_below(&effects->random, box.height)};
}

static inline void burst(Effects *effects, Effect effect, Point at, int32_t count, float speed) {
    const int32_t first = random_below(&effects->random, HEADINGS);
    for (int32_t i = 0; i < count; i++) {
        particles_add(&effects->particles, effect, at,
                      toward(first + i * HEADINGS / count, speed + spread(effects, speed / 2)));
    }
}
