// The light on what is in sight: the sky's, with pools of lamplight after sundown.
#pragma once

#include "view/ground/patch.h"
#include "view/light/sky.h"
#include "view/light/veils.h"
#include "view/space/camera.h"

enum { LAMP_FLICKER = 130 * MILLISECOND };

typedef struct {
    const Sky *sky;
    Box area; // the pixels of the patches in sight
    // For each of them, from the sky's dim light at 0 to its bright one at 255.
    uint8_t glow[SIGHT_ROWS * PATCH_SIZE][SIGHT_COLUMNS * PATCH_SIZE];
} Lighting;

void lighting_update(Lighting *lighting, const Sky *sky, const Veils *veils, const Scene *scene,
                     Box sight, Micros now);

// Lights one row of the area, counted from its top.
void lighting_fall(const Lighting *lighting, Colour *pixels, int32_t row);

// For a sprite at a world pixel.
Light lighting_at(const Lighting *lighting, Vec pixel);
