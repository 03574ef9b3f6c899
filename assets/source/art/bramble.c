// A tile of brambles: arching canes, which grow fewer, lower and barer as they are worn down.
#include <math.h>

#include "pictures.h"
#include "sim/random.h"
#include "view/noise.h"

static const Colour CANE[] = {THORN_0, THORN_1, THORN_2, THORN_3};

typedef struct {
    Vec root;
    int32_t span, height;
    bool leafy;
} Cane;

static void paint_leaf(Canvas *canvas, Vec at, bool berry) {
    canvas_fill(canvas, (Box){at.x, at.y, 2, 2}, OPAQUE(berry ? BARN_2 : LEAF_2));
    canvas_set(canvas, at.x, at.y, OPAQUE(berry ? PINK : LEAF_4));
}

static void paint_cane(Canvas *canvas, Cane cane, Random *random) {
    enum { STEPS = 40, THORN_EVERY = 11 };
    for (int32_t step = 0; step <= STEPS; step++) {
        const float angle = 3.1416F * (float)step / STEPS;
        const int32_t x = cane.root.x + (int32_t)lroundf(cosf(angle) * (float)cane.span / 2);
        const int32_t y = cane.root.y - (int32_t)lroundf(sinf(angle) * (float)cane.height);
        canvas_set(canvas, x, y + 1, TONE(CANE, 0));
        canvas_set(canvas, x, y, TONE(CANE, 2 + (step > STEPS / 2)));
        if (step % THORN_EVERY == 4) {
            canvas_set(canvas, x + sign32(STEPS / 2 - step), y - 1, UNLINED(EARTH_5));
        }
    }
    if (cane.leafy) {
        const Vec top = {cane.root.x - 4 + random_below(random, 8), cane.root.y - cane.height + 2};
        paint_leaf(canvas, top, random_below(random, 4) == 0);
    }
}

// The dark heart of the thicket.
static void paint_tangle(Canvas *canvas, float radius, int32_t variant) {
    static const Colour leaves[] = {THORN_0, THORN_1, THORN_1, LEAF_1, LEAF_2};
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const int32_t leaf = (int32_t)(scatter(x >> 1, y >> 1, (uint32_t)variant) % 4);
            if (hypotf((float)x - 13, (float)y - 14) + (float)leaf / 2 < radius + 0.5F) {
                canvas_set(canvas, x, y, TONE(leaves, leaf + (y < 12) - (y > 18)));
            }
        }
    }
}

static void paint_litter(Canvas *canvas, Random *random) {
    for (int32_t i = 0; i < 7; i++) {
        const int32_t x = 5 + random_below(random, 14);
        const int32_t y = 7 + random_below(random, 14);
        canvas_fill(canvas, (Box){x, y, 2, 1}, TRANSLUCENT(THORN_2, 190));
        canvas_fill(canvas, (Box){x + i % 3 - 1, y + 1, 2, 1}, TRANSLUCENT(THORN_1, 130));
    }
}

void paint_bramble(Canvas *canvas, Cell cell) {
    Random random = random_seeded(scatter(cell.row, 0, 7));
    const int32_t stage = cell.column;
    if (stage == 0) {
        paint_litter(canvas, &random);
        return;
    }
    paint_tangle(canvas, 4 + 1.5F * (float)stage, cell.row);
    enum { CANES = 5 };
    for (int32_t i = 0; i < CANES; i++) {
        Cane cane = {
            .root = {9 + (i + cell.row) % 2 * 8 + random_below(&random, 2), 12 + i * 5 / 2},
            .leafy = i < stage};
        cane.span = 8 + random_below(&random, 6);
        cane.height = 2 + stage + random_below(&random, 3);
        if ((i * 2 + 2) % CANES <= stage) {
            paint_cane(canvas, cane, &random);
        }
    }
    canvas_outline(canvas, THORN_0, 200);
    canvas_cast_shadow(canvas, (Vec){2, 2});
}
