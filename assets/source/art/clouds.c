// The shadows of clouds: heaps of ovals, fading out in a few steps. None reaches the picture's
// edge, so it repeats without a seam.
#include <math.h>

#include "base/memory.h"
#include "pictures.h"
#include "view/art_layout.h"
#include "view/noise.h"

enum { PUFFS = 9, SHADE_STEPS = 4, SHADE_STEP = 8 };

static const struct {
    Vec middle;
    int32_t size;
} CLOUDS[] = {{{200, 120}, 125}, {{560, 390}, 140}, {{830, 150}, 90}};

static float thickness(int32_t x, int32_t y) {
    float deepest = -CLOUDS_HEIGHT;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(CLOUDS) * PUFFS; i++) {
        const int32_t size = CLOUDS[i / PUFFS].size;
        const Vec along = {(i % PUFFS - PUFFS / 2) * size / 4,
                           (int32_t)(scatter(i, 0, 0) % (uint32_t)size) * 2 / 3 - size / 3};
        const Vec puff = vec_add(CLOUDS[i / PUFFS].middle, along);
        const float radius = (float)(size * (9 - abs32(i % PUFFS - PUFFS / 2))) / 15;
        const float distance = hypotf((float)(x - puff.x), (float)(y - puff.y) * 1.4F);
        deepest = fmaxf(deepest, radius - distance);
    }
    return deepest;
}

Canvas paint_clouds(void) {
    Canvas canvas = canvas_make(CLOUDS_WIDTH, CLOUDS_HEIGHT);
    for (int32_t y = 0; y < CLOUDS_HEIGHT; y++) {
        for (int32_t x = 0; x < CLOUDS_WIDTH; x++) {
            const int32_t billow = rolling(x, y, 6, 1) / 7 + rolling(x, y, 4, 2) / 24;
            const int32_t steps = clamp32(((int32_t)thickness(x, y) + billow) / 4, 0, SHADE_STEPS);
            canvas_set(&canvas, x, y, TRANSLUCENT(SHADE, steps * SHADE_STEP));
        }
    }
    return canvas;
}
