// Clouds, mist and shafts of sun, each in a few flat steps. All repeat without a seam.
#include <math.h>

#include "base/memory.h"
#include "pictures.h"
#include "view/space/noise.h"

enum { PUFFS = 9 };

static const float TURN = 6.2831853F;

static const struct {
    Vec middle;
    int32_t size;
} CLOUDS[] = {{{200, 120}, 125}, {{560, 390}, 140}, {{830, 150}, 90}};

// Heaps of ovals, none of which reaches the picture's edge.
static float cloud(int32_t x, int32_t y) {
    float deepest = -VEIL_HEIGHT;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(CLOUDS) * PUFFS; i++) {
        const int32_t size = CLOUDS[i / PUFFS].size;
        const Vec along = {(i % PUFFS - PUFFS / 2) * size / 4,
                           (int32_t)(scatter(i, 0, 0) % (uint32_t)size) * 2 / 3 - size / 3};
        const Vec puff = vec_add(CLOUDS[i / PUFFS].middle, along);
        const float radius = (float)(size * (9 - abs32(i % PUFFS - PUFFS / 2))) / 15;
        const float distance = hypotf((float)(x - puff.x), (float)(y - puff.y) * 1.4F);
        deepest = fmaxf(deepest, radius - distance);
    }
    return (deepest + (float)rolling(x, y, 6, 1) / 7 + (float)rolling(x, y, 4, 2) / 24) / 16;
}

// It goes through whole cycles across and down the picture.
static float wave(int32_t x, int32_t y, int32_t across, int32_t down, float shift) {
    return sinf(TURN * ((float)(x * across) / VEIL_WIDTH + (float)(y * down) / VEIL_HEIGHT) +
                shift);
}

// Long banks, combed into wisps.
static float mist(int32_t x, int32_t y) {
    const float bend = 1.1F * wave(x, y, 3, 1, 0) + 0.5F * wave(x, y, 7, -2, 1);
    return 0.2F + 0.36F * wave(x, y, 1, 2, bend) + 0.3F * wave(x, y, -2, 3, 2 - bend) +
           0.12F * wave(x, y, 3, 13, 2 * bend) + 0.06F * wave(x, y, -5, 31, 4 * bend);
}

// The shade between beams that slant down from the left.
static float shafts(int32_t x, int32_t y) {
    const float beams =
        0.5F * wave(x, y, 6, -2, 0) + 0.3F * wave(x, y, 15, -5, 1) + 0.2F * wave(x, y, 27, -9, 2);
    return 0.68F - 0.5F * beams - 0.26F * wave(x, y, 1, 1, 0) - 0.12F * wave(x, y, 3, 2, 1);
}

Canvas paint_veils(void) {
    static const struct {
        float (*depth)(int32_t x, int32_t y);
        int32_t steps;
    } veils[VEIL_COUNT] = {
        [VEIL_CLOUDS] = {cloud, 4}, [VEIL_MIST] = {mist, 8}, [VEIL_SHAFTS] = {shafts, 8}};
    Canvas canvas = canvas_make(VEIL_WIDTH, VEIL_HEIGHT);
    for (int32_t i = 0; i < VEIL_WIDTH * VEIL_HEIGHT; i++) {
        canvas.pixels[i] = OPAQUE(0);
        for (Veil veil = 0; veil < VEIL_COUNT; veil++) {
            const int32_t steps = veils[veil].steps;
            const float depth = veils[veil].depth(i % VEIL_WIDTH, i / VEIL_WIDTH) * (float)steps;
            canvas.pixels[i] |= (Colour)(clamp32((int32_t)depth, 0, steps) * 255 / steps)
                                << veil_shift(veil);
        }
    }
    return canvas;
}
