// Rocks: a rough dome cut into flat faces, with moss on top.
#include <math.h>

#include "base/memory.h"
#include "stamps.h"
#include "view/noise.h"

enum { FACES = 9 };

// In radii from the rock's middle.
typedef struct {
    float x, y;
} Offset;

static Offset face_middle(int32_t face, uint32_t seed) {
    if (face == 0) {
        return (Offset){-0.1F, -0.25F};
    }
    const float turn = (float)face + (float)(scatter(face, 0, seed) % 70) / 100;
    const float angle = turn * 6.2832F / (FACES - 1);
    return (Offset){0.85F * cosf(angle), 0.85F * sinf(angle)};
}

// Each face also cuts the outline, along a line across its own direction. Outside gives -1.
static int32_t face_at(Offset at, uint32_t seed) {
    int32_t nearest = 0;
    float least = INFINITY;
    for (int32_t face = 0; face < FACES; face++) {
        const Offset middle = face_middle(face, seed);
        if (at.x * middle.x + at.y * middle.y >
            0.74F + (float)(scatter(face, 1, seed) % 12) / 100) {
            return -1;
        }
        const float distance = hypotf(at.x - middle.x, at.y - middle.y);
        if (distance < least) {
            least = distance;
            nearest = face;
        }
    }
    return at.y > 0.82F ? -1 : nearest;
}

static void paint_stone(Canvas *canvas, Vec middle, float radius, uint32_t seed) {
    static const Colour tones[] = {STONE_1, STONE_2, STONE_3, STONE_4};
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const Offset at = {((float)(x - middle.x) + 0.5F) / radius,
                               ((float)(y - middle.y) + 0.5F) / radius};
            const int32_t face = face_at(at, seed);
            if (face < 0) {
                continue;
            }
            const Offset normal = face_middle(face, seed);
            const bool ridge = face == 0 && face_at((Offset){at.x, at.y + 1 / radius}, seed) != 0;
            const bool pitted = scatter(x >> 1, y, seed) % 23 == 0;
            const int32_t tone =
                (int32_t)(1.5F + 1.9F * sunlight(normal.x, normal.y)) + ridge - pitted;
            const Colour stone = OPAQUE(tones[clamp32(tone, 0, COUNT_OF(tones) - 1)]);
            const bool mossy = (float)rolling(x, y, 3, seed) + at.y * 70 > 95;
            canvas_set(canvas, x, y, mossy ? colour_mix(stone, LEAF_3, 170) : stone);
        }
    }
}

static void add_stone(Canvas *canvas, Vec middle, float radius, int32_t seed) {
    Canvas stone = canvas_make(canvas->width, canvas->height);
    paint_stone(&stone, middle, radius, (uint32_t)seed);
    canvas_outline(&stone, STONE_0, 230);
    canvas_paste(canvas, &stone, (Vec){0, 0}, 1);
    canvas_release(&stone);
}

void paint_rock(Canvas *canvas, int32_t variant) {
    add_stone(canvas, (Vec){12, 12}, 7.8F, variant);
    if (variant % 2 == 0) {
        add_stone(canvas, (Vec){variant % 4 == 0 ? 17 : 7, 17}, 3, variant + 50);
    }
}

void paint_boulder(Canvas *canvas, int32_t variant) {
    const int32_t side = variant % 2 == 0 ? 1 : -1;
    add_stone(canvas, (Vec){22 - side, 21}, 14.5F, variant + 100);
    add_stone(canvas, (Vec){22 + side * 9, 31}, 6.5F, variant + 150);
    add_stone(canvas, (Vec){22 - side * 11, 34}, 3.5F, variant + 200);
}
