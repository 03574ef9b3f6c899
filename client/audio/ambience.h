// The field's background: gusts, birds or crickets, and the murmur of a large flock. Each is
// scattered in time, pitch and place rather than looped, so it never repeats and it dies away by
// itself.
#pragma once

#include "audio/effects.h"
#include "netplay/scene.h"

enum { AMBIENT_LAYERS = 5 };

// It starts zeroed.
typedef struct {
    Micros due[AMBIENT_LAYERS];
} Ambience;

void ambience_update(Ambience *ambience, Effects *effects, const Scene *scene, Micros now);
