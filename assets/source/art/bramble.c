// A tile of brambles: a mound of dark leaves under arching canes, which grow fewer, lower and barer
// as they are worn down.
#include <math.h>

#include "pictures.h"
#include "sim/random.h"
#include "stamps.h"
#include "view/space/noise.h"

static const Colour CANE[] = {THORN_0, THORN_1, THORN_2, THORN_3};

typedef struct {
    Vec root;
    int32_t span, height;
    bool fruiting;
} Cane;

static void paint_berry(Canvas *canvas, Vec at) {
    canvas_fill(canvas, (Box){at.x, at.y, 2, 2}, OPAQUE(RED));
    canvas_set(canvas, at.x, at.y, OPAQUE(PINK));
}

static void paint_cane(Canvas *canvas, Cane cane, Random *random) {
    enum { STEPS = 40, THORN_EVERY = 14 };
    for (int32_t step = 0; step <= STEPS; step++) {
        const float angle = 3.1416F * (float)step / STEPS;
        const int32_t x = cane.root.x + (int32_t)lroundf(cosf(angle) * (float)cane.span / 2);
        const int32_t y = cane.root.y - (int32_t)lroundf(sinf(angle) * (float)cane.height);
        canvas_set(canvas, x, y + 1, TONE(CANE, 0));
        canvas_set(canvas, x, y, TONE(CANE, 2 + (step > STEPS / 2)));
        if (step % THORN_EVERY == 4) {
            canvas_set(canvas, x + sign32(STEPS / 2 - step), y - 1, UNLINED(EARTH_4));
        }
    }
    if (cane.fruiting) {
        const Vec top = {cane.root.x - 4 + random_below(random, 8), cane.root.y - cane.height + 2};
        paint_berry(canvas, top);
    }
}

static void paint_mound(Canvas *canvas, float radius, int32_t variant) {
    static const Ramp leaves = {0x1C142C, 0x4C2C50, 0x98587C};
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Vec at = box_cell((Box){0, 0, canvas->width, canvas->height}, i);
        const Crazing leaf = crazing_at(at, (Vec){4, 4}, (uint32_t)variant);
        const float x = ((float)at.x - (float)leaf.from_middle.x / 8 - 13) / radius;
        const float y = ((float)at.y - (float)leaf.from_middle.y / 8 - 14) / radius;
        if (x * x + y * y < 1) {
            const int32_t tone = (int32_t)(3 + 2.6F * sunlight(x, y)) - (leaf.from_middle.y > 5);
            canvas_set(canvas, at.x, at.y, OPAQUE(ramp_tone(leaves, tone)));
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
    paint_mound(canvas, 4 + 1.5F * (float)stage, cell.row);
    enum { CANES = 2 };
    for (int32_t i = 0; i < CANES; i++) {
        Cane cane = {.root = {10 + (i + cell.row) % 2 * 6 + random_below(&random, 2), 13 + i * 7},
                     .fruiting = i == cell.row % CANES && stage > 2};
        cane.span = 10 + random_below(&random, 6);
        cane.height = 2 + stage + random_below(&random, 3);
        if (i > 0 || stage > 1) {
            paint_cane(canvas, cane, &random);
        }
    }
    canvas_outline(canvas, THORN_0, 200);
    canvas_cast_shadow(canvas, (Vec){2, 2});
}
