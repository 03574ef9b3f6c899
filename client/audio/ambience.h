// The field's background: gusts, rain, birds or crickets, and the murmur and hooves of a large
// flock. Each is scattered in time, pitch and place rather than looped, so it never repeats and it
// dies away by itself.
#pragma once

#include "audio/effects.h"
#include "netplay/scene.h"

enum { AMBIENT_LAYERS = 9 };

// It starts zeroed.
typedef struct {
    Micros due[AMBIENT_LAYERS];
} Ambience;

void ambience_update(Ambience *ambience, Effects *effects, const Scene *scene, Micros now);
