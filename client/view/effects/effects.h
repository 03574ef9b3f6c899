// Decides when dust, marks and cheers appear. It has chance of its own, and the game never hears
// of it.
#pragma once

#include "sim/random.h"
#include "view/effects/particles.h"
#include "view/effects/waves.h"

// Begins zeroed.
typedef struct {
    Random random;
    Particles particles;
    Waves waves;
    float celebration; // the seconds left of the cheer for a win
    float birdless;    // the seconds since swallows last set off
    Point last_prints[MAX_DOGS];
    bool at_ease[MAX_SHEEP]; // by id: it was not running when last seen
} Effects;

// Moves everything on by `seconds`, and starts whatever the scene calls for within `sight`.
void effects_update(Effects *effects, const Scene *scene, Box sight, float seconds);
