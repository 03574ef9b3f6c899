// The shadows of clouds: heaps of ovals, fading out in a few steps.
#include <math.h>

#include "base/memory.h"
#include "pictures.h"
#include "view/art_layout.h"
#include "view/noise.h"

enum { PUFFS = 9, SHADE_STEPS = 4, SHADE_STEP = 8 };

static const struct {
    Vec middle;
    int32_t size;
} CLOUDS[] = {
    {{150, 110}, 100}, {{590, 60}, 60}, {{480, 330}, 120}, {{860, 230}, 76}, {{60, 400}, 48}};

// The shorter way round a picture that repeats.
static float wrapped(int32_t offset, int32_t period) {
    return (float)((offset + period * 3 / 2) % period - period / 2);
}

static float thickness(int32_t x, int32_t y) {
    float deepest = 0;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(CLOUDS) * PUFFS; i++) {
        const int32_t size = CLOUDS[i / PUFFS].size;
        const Vec along = {(i % PUFFS - PUFFS / 2) * size / 4,
                           (int32_t)(scatter(i, 0, 0) % (uint32_t)size) * 2 / 3 - size / 3};
        const Vec puff = vec_add(CLOUDS[i / PUFFS].middle, along);
        const float radius = (float)(size * (9 - abs32(i % PUFFS - PUFFS / 2))) / 15;
        const float distance =
            hypotf(wrapped(x - puff.x, CLOUDS_WIDTH), wrapped(y - puff.y, CLOUDS_HEIGHT) * 1.5F);
        deepest = fmaxf(deepest, radius - distance);
    }
    return deepest;
}

Canvas paint_clouds(void) {
    Canvas canvas = canvas_make(CLOUDS_WIDTH, CLOUDS_HEIGHT);
    for (int32_t y = 0; y < CLOUDS_HEIGHT; y++) {
        for (int32_t x = 0; x < CLOUDS_WIDTH; x++) {
            const int32_t steps = min32((int32_t)(thickness(x, y) / 3), SHADE_STEPS);
            canvas_set(&canvas, x, y, TRANSLUCENT(SHADE, steps * SHADE_STEP));
        }
    }
    return canvas;
}
