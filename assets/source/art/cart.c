// The hay cart, which has got away from its horse. Its shafts point the way that it rolls.
#include <math.h>

#include "materials.h"
#include "pictures.h"
#include "stamps.h"
#include "view/space/noise.h"

static const Colour PAINT[] = {BARN_0, BARN_1, BARN_2, BARN_3};

static void paint_hay(Canvas *canvas, Box heap) {
    for (int32_t y = -1; y <= heap.height; y++) {
        for (int32_t x = -2; x < heap.width + 2; x++) {
            const float across = (float)(2 * x + 1 - heap.width) / (float)heap.width;
            const float down = (float)(2 * y + 1 - heap.height) / (float)heap.height;
            const float stalk =
                (float)(scatter((x + y * (x < heap.width / 2 ? 1 : -1)), y / 3, 5) % 100) / 100;
            if (powf(fabsf(across), 2.8F) + powf(fabsf(down), 2.8F) < 0.85F + stalk * 0.35F) {
                const float light = 2.4F + 1.7F * sunlight(across, down) + stalk * 1.5F;
                canvas_set(canvas, heap.x + x, heap.y + y, TONE(HAY, (int32_t)light));
            }
        }
    }
}

static void paint_boards(Canvas *canvas, Box side) {
    for (int32_t y = 0; y < side.height; y++) {
        canvas_fill(canvas, (Box){side.x, side.y + y, side.width, 1}, TONE(PAINT, 3 - y % 3));
    }
    for (int32_t stake = 0; stake < 4; stake++) {
        const int32_t x = side.x + stake * (side.width - 2) / 3;
        canvas_fill(canvas, (Box){x, side.y - 2, 2, side.height + 2}, TONE(WOOD, 1));
        canvas_fill(canvas, (Box){x, side.y - 2, 1, side.height + 1}, TONE(WOOD, 4));
    }
}

// `turn` is in spokes.
static void paint_wheel(Canvas *canvas, Vec hub, float turn) {
    enum { RADIUS = 7, SPOKES = 6 };
    for (int32_t dy = -RADIUS; dy <= RADIUS; dy++) {
        for (int32_t dx = -RADIUS; dx <= RADIUS; dx++) {
            const float out = hypotf((float)dx, (float)dy);
            const float spoke = atan2f((float)dy, (float)dx) * SPOKES / 6.2832F - turn;
            const bool on_spoke = fabsf(spoke - roundf(spoke)) * out < 0.55F;
            int32_t tone = on_spoke ? 4 : 0;
            if (out > RADIUS - 2.3F) {
                tone = out > RADIUS - 0.8F ? 0 : 4 - sign32(dx + dy);
            }
            if (out < RADIUS + 0.3F) {
                canvas_set(canvas, hub.x + dx, hub.y + dy,
                           out < 1.2F ? TONE(STONE, 3) : TONE(WOOD, tone));
            }
        }
    }
}

static void paint_tyre(Canvas *canvas, Vec top, int32_t frame) {
    for (int32_t y = 0; y < 13; y++) {
        canvas_fill(canvas, (Box){top.x, top.y + y, 3, 1},
                    TONE(STONE, ((y - frame) & 3) == 0 ? 3 : 1));
    }
}

static void paint_side_on(Canvas *canvas, int32_t way, int32_t frame) {
    const int32_t jolt = frame % 2;
    canvas_fill(canvas, (Box){way > 0 ? 40 : 2, 30, 10, 2}, TONE(WOOD, 3));
    canvas_fill(canvas, (Box){way > 0 ? 40 : 4, 24, 8, 1}, TONE(WOOD, 3));
    paint_hay(canvas, (Box){9, 5 + jolt, 34, 25});
    paint_boards(canvas, (Box){10, 26, 32, 9});
    for (int32_t x = 17; x < 40; x += 17) {
        paint_wheel(canvas, (Vec){x, 35}, (float)(way * frame) / RUNNING_FRAMES);
    }
}

static void paint_end_on(Canvas *canvas, int32_t way, int32_t frame) {
    for (int32_t i = 0; i < 4; i++) {
        paint_tyre(canvas, (Vec){9 + i % 2 * 31, 13 + i / 2 * 16}, way * frame);
    }
    paint_hay(canvas, (Box){12, 5 + frame % 2, 28, 30});
    paint_boards(canvas, (Box){13, 31, 26, 9});
    for (int32_t x = 19; x < 35; x += 12) {
        canvas_fill(canvas, (Box){x, way > 0 ? 38 : 1, 2, way > 0 ? 7 : 5}, TONE(WOOD, 3));
    }
}

void paint_cart(Canvas *canvas, Cell cell) {
    const Vec way = facing_step((Facing)cell.row);
    if (way.x != 0) {
        paint_side_on(canvas, way.x, cell.column);
    } else {
        paint_end_on(canvas, way.y, cell.column);
    }
    canvas_outline(canvas, EARTH_0, 220);
    canvas_shadow(canvas, (Box){7, 31, 43, 16});
}
