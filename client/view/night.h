// Moonlight, with pools of lantern light round the dogs, the folds and the farm.
#pragma once

#include "view/camera.h"
#include "view/patch.h"

enum { // the most patches that can be in sight
    SIGHT_COLUMNS = MAX_VIEW_WIDTH / PATCH_SIZE + 2,
    SIGHT_ROWS = MAX_VIEW_HEIGHT / PATCH_SIZE + 2,
};

// How much lantern light falls on each pixel of the patches in sight.
typedef struct {
    Box area;
    uint8_t glow[SIGHT_ROWS * PATCH_SIZE][SIGHT_COLUMNS * PATCH_SIZE];
} Night;

void night_light(Night *night, const Scene *scene, const Camera *camera, Micros now);

// Darkens one row of a patch in sight, which begins at a world pixel.
void night_fall(const Night *night, Colour *row, Vec start);

// The tint for a sprite.
Colour night_tint(const Night *night, Vec pixel);
