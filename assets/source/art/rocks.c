// Rocks: a rough dome cut into flat faces, with moss at its foot.
#include <math.h>

#include "pictures.h"
#include "stamps.h"
#include "view/space/noise.h"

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

// The cap and the moss are in ramps that the game dyes. `wander` bends their edges.
static Colour surface(Offset at, int32_t wander, int32_t tone) {
    static const Colour tones[] = {STONE_1, STONE_2, STONE_3, STONE_4};
    if (at.y + (float)wander / 500 < -0.12F) {
        return ramp_tone(UNDYED[DYE_CAP], 2 * tone);
    }
    return (float)wander + at.y * 70 > 95 ? ramp_tone(UNDYED[DYE_TURF], tone) : TONE(tones, tone);
}

static void paint_stone(Canvas *canvas, Vec middle, float radius, uint32_t seed) {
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
            canvas_set(canvas, x, y, OPAQUE(surface(at, rolling(x, y, 3, seed), tone)));
        }
    }
}

static void add_stone(Canvas *canvas, Vec middle, float radius, int32_t seed) {
    Canvas stone = canvas_make(canvas->width, canvas->height);
    paint_stone(&stone, middle, radius, (uint32_t)seed);
    canvas_outline(&stone, STONE_0, 230);
    canvas_merge(canvas, &stone, (Vec){0, 0});
}

// One stone, or a heap of smaller ones.
void paint_rock(Canvas *canvas, int32_t variant) {
    const int32_t side = variant % 2 == 0 ? 1 : -1;
    if (variant % 4 < 2) {
        add_stone(canvas, (Vec){12, 11 + variant / 4}, 8.8F - (float)variant / 5, variant);
    } else {
        add_stone(canvas, (Vec){12 - side * 2, 10}, 6.4F, variant);
        add_stone(canvas, (Vec){12 + side * 4, 14}, 5, variant + 25);
    }
    if (variant % 3 != 1) {
        add_stone(canvas, (Vec){12 - side * 5, 17}, 3, variant + 50);
    }
}

void paint_boulder(Canvas *canvas, int32_t variant) {
    const int32_t side = variant % 2 == 0 ? 1 : -1;
    add_stone(canvas, (Vec){22 - side, 21}, 14.5F, variant + 100);
    add_stone(canvas, (Vec){22 + side * 9, 31}, 6.5F, variant + 150);
    add_stone(canvas, (Vec){22 - side * 11, 34}, 3.5F, variant + 200);
}

void paint_lone_boulder(Canvas *canvas, Cell cell) {
    const int32_t side = cell.column % 2 == 0 ? 1 : -1;
    add_stone(canvas, (Vec){16 - side * 8, 17}, 6.5F, cell.column + 250);
    add_stone(canvas, (Vec){16, 16}, 12.5F, cell.column + 300);
    add_stone(canvas, (Vec){16 + side * 10, 20}, 4.5F, cell.column + 350);
    canvas_cast_shadow(canvas, (Vec){4, 3});
}

// The dark thins toward the sill, so that a wolf fades as it goes in.
static void hollow_mouth(Canvas *canvas, Vec sill) {
    for (int32_t up = 0; up < 26; up++) {
        for (int32_t dx = -14; dx < 14; dx++) {
            const float across = ((float)dx + 0.5F) / 12;
            const float rise = fmaxf((float)up - 6, 0) / 17;
            const float tooth = up > 12 ? (float)(scatter(dx >> 1, 0, 1) % 4) / 16 : 0;
            const float reach = across * across + rise * rise + tooth;
            const int32_t dark = min32(120 + up * 16 + (int32_t)(reach * 90), 255);
            if (reach < 1.25F) {
                canvas_set(canvas, sill.x + dx, sill.y - up,
                           reach < 1 ? TRANSLUCENT(0x100C1C, dark) : OPAQUE(STONE_0));
            }
        }
    }
}

void paint_cave(Canvas *canvas, Cell cell) {
    (void)cell;
    static const struct {
        Vec middle;
        float radius;
    } stones[] = {{{25, 15}, 11.5F}, {{43, 15}, 11.5F}, {{13, 28}, 11}, {{55, 28}, 11},
                  {{34, 27}, 19},    {{34, 40}, 11},    {{14, 40}, 11}, {{54, 40}, 11},
                  {{5, 47}, 4},      {{63, 47}, 3.5F}};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(stones); i++) {
        add_stone(canvas, stones[i].middle, stones[i].radius, 400 + i);
    }
    canvas_fill(canvas, (Box){20, 50, 28, 3}, 0);
    canvas_cast_shadow(canvas, (Vec){5, 3});
    hollow_mouth(canvas, (Vec){34, 49});
}
