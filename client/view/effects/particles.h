// Small animations that drift and fade, from a fixed pool.
#pragma once

#include "view/easel/easel.h"

enum { MAX_PARTICLES = 1024 };

typedef struct {
    Effect effect;
    Point position; // of its sprite's top left
    Point velocity;
    float age; // seconds
} Particle;

// Begins zeroed.
typedef struct {
    int32_t count;
    int32_t count_of[EFFECT_COUNT];
    Particle pool[MAX_PARTICLES];
} Particles;

// Does nothing if there are enough of this effect already, so a vast flock stays readable.
void particles_add(Particles *particles, Effect effect, Point position, Point velocity);

// Ends those of this effect whose middles are in the area.
void particles_remove(Particles *particles, Effect effect, Box area);

void particles_advance(Particles *particles, float seconds);
void particles_draw(const Particles *particles, DrawLayer layer, const Easel *easel);
