// Bushes and trees: a ball of leafy clumps, each lit by its place on the ball and by its own curve.
#include <math.h>

#include "materials.h"
#include "pictures.h"
#include "sim/random.h"
#include "stamps.h"
#include "view/noise.h"

typedef struct {
    float x, y, radius;
} Ball;

typedef struct {
    Ball ball;
    float clump_radius;
    int32_t clumps;
    float brightness;
    Colour tint; // of the sunlit leaves, or 0
} Crown;

static void paint_clump(Canvas *canvas, const Crown *crown, Ball clump, uint32_t salt) {
    static const Colour tones[] = {LEAF_1, LEAF_2, LEAF_3, LEAF_4, LEAF_5};
    const Ball *ball = &crown->ball;
    const float placed =
        sunlight((clump.x - ball->x) / ball->radius, (clump.y - ball->y) / ball->radius);
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const float dx = ((float)x + 0.5F - clump.x) / clump.radius;
            const float dy = ((float)y + 0.5F - clump.y) / clump.radius;
            const float leaf = (float)(scatter((x + (y & 1)) >> 1, y, salt) % 100) / 100 - 0.5F;
            if (dx * dx + dy * dy < 1 + leaf * 0.6F) {
                const float light =
                    crown->brightness + 1.35F * placed + 2.0F * sunlight(dx, dy) + leaf * 0.9F;
                const int32_t tone = clamp32((int32_t)light, 0, COUNT_OF(tones) - 1);
                const uint32_t tinted = crown->tint != 0 ? (uint32_t)tone * 22 : 0;
                canvas_set(canvas, x, y, colour_mix(OPAQUE(tones[tone]), crown->tint, tinted));
            }
        }
    }
}

// Clumps follow a sunflower's spiral from the rim inward, so the middle ones lie on top.
static void paint_crown(Canvas *canvas, const Crown *crown, int32_t seed) {
    Random random = random_seeded(scatter(seed, crown->clumps, 0));
    const float first = (float)random_below(&random, 628) / 100;
    paint_clump(canvas, crown, (Ball){crown->ball.x, crown->ball.y + 1, crown->ball.radius - 4}, 0);
    for (int32_t i = crown->clumps; i > 0; i--) {
        const float out =
            fminf(sqrtf((float)i / (float)crown->clumps * 1.4F), 1) *
            (crown->ball.radius - crown->clump_radius - (float)random_below(&random, 20) / 10);
        const float angle = first + 2.39996F * (float)i;
        const float radius = crown->clump_radius + (float)random_below(&random, 10) / 10 - 0.3F;
        paint_clump(canvas, crown,
                    (Ball){crown->ball.x + out * cosf(angle),
                           crown->ball.y + out * sinf(angle) * 0.92F, radius},
                    (uint32_t)(seed + i));
    }
}

static void hang_fruit(Canvas *canvas, const Ball *ball, int32_t count, Colour colour) {
    for (int32_t i = 1; i <= count; i++) {
        const float out = sqrtf((float)i / (float)count) * (ball->radius - 3);
        const int32_t x = (int32_t)(ball->x + out * cosf(2.39996F * (float)i));
        const int32_t y = (int32_t)(ball->y + out * sinf(2.39996F * (float)i) * 0.85F);
        canvas_set(canvas, x, y, colour_mix(OPAQUE(colour), WHITE, 70));
        canvas_set(canvas, x + 1, y, OPAQUE(colour));
        canvas_set(canvas, x, y + 1, OPAQUE(colour));
        canvas_set(canvas, x + 1, y + 1, colour_mix(OPAQUE(colour), LEAF_0, 110));
    }
}

void paint_bush(Canvas *canvas, int32_t variant) {
    const Crown crown = {{12, 11.5F, 10.8F}, 3.7F, 10, 1.15F, 0};
    paint_crown(canvas, &crown, variant);
    if (variant == 1) {
        hang_fruit(canvas, &crown.ball, 3, PINK);
    }
    canvas_outline(canvas, LEAF_0, 170);
}

// clang-format off
static const Drawing TRUNK = {{
    "..11111..",
    "..11111..",
    "..21111..",
    "..32211..",
    "..32121..",
    ".3322211.",
    "32.221.11",
}};
static const Drawing GREAT_TRUNK = {{
    "..11...11...11",
    "..111..11..111",
    "...111111.111.",
    "....11111111..",
    "....1111111...",
    "....1111111...",
    "....2111111...",
    "....2211111...",
    "....3221211...",
    "....3221211...",
    "....3212211...",
    "....3212011...",
    "....3322011...",
    "....3232211...",
    "...33232121...",
    "...g3222121...",
    "..3gg2122111..",
    ".332g21221211.",
    "332.3221.21.11",
    "....32....1...",
}};
// clang-format on

void paint_tree(Canvas *canvas, int32_t variant) {
    static const Colour tints[] = {GRASS_4, STRAW_3, 0, WATER_3};
    const Crown crown = {{22, 18, 17.5F}, 5.0F, 19, 1.5F, tints[(size_t)variant % COUNT_OF(tints)]};
    canvas_draw(canvas, &TRUNK, 0, &MATERIALS, (Vec){18, 31});
    paint_crown(canvas, &crown, variant);
    if (variant == 2) {
        hang_fruit(canvas, &crown.ball, 7, RED);
    }
    canvas_outline(canvas, LEAF_0, 220);
}

// Skirts of needles, each hanging over the one below.
void paint_pine(Canvas *canvas, int32_t variant) {
    static const Colour needles[] = {LEAF_0, LEAF_1, LEAF_2, LEAF_3, LEAF_4};
    enum { SKIRTS = 5, DROP = 11 };
    canvas_draw(canvas, &TRUNK, 0, &MATERIALS, (Vec){18, 35});
    for (int32_t skirt = SKIRTS - 1; skirt >= variant % 2; skirt--) {
        const int32_t width = 6 + (skirt - variant % 2) * 5 / 2;
        for (int32_t dx = -width; dx <= width; dx++) {
            const int32_t fringe = (int32_t)(scatter((dx + 32) / 2, skirt, (uint32_t)variant) % 3);
            const int32_t hem = DROP + fringe - dx * dx * 3 / (width * width);
            for (int32_t down = abs32(dx) * (DROP - 2) / width; down <= hem + 1; down++) {
                const int32_t streak =
                    (int32_t)(scatter(dx - sign32(dx) * down / 2, skirt, (uint32_t)variant) % 4);
                const int32_t tone = (5 + down / 3 - dx * 5 / width + streak) / 4;
                const Colour needle = down > hem ? OPAQUE(LEAF_0) : TONE(needles, tone);
                canvas_set(canvas, 22 + dx, 1 + skirt * 6 + down, colour_mix(needle, WATER_1, 20));
            }
        }
    }
    canvas_outline(canvas, LEAF_0, 220);
}

// Its crown is several boughs, the lower ones first and darker.
void paint_lone_tree(Canvas *canvas, Cell cell) {
    static const Colour tints[] = {GRASS_4, 0, STRAW_3, GRASS_5, WATER_3, 0};
    static const Crown boughs[] = {{{28, 37, 13}, 4.6F, 11, 0.8F, 0},
                                   {{40, 32, 14}, 4.6F, 13, 1.0F, 0},
                                   {{16, 32, 14}, 4.6F, 13, 1.5F, 0},
                                   {{35, 18, 14}, 4.6F, 13, 1.5F, 0},
                                   {{24, 19, 17}, 4.8F, 19, 1.9F, 0}};
    if (cell.row == TREE_TRUNKS) {
        canvas_draw(canvas, &GREAT_TRUNK, 0, &MATERIALS, (Vec){21, 42});
        canvas_outline(canvas, EARTH_0, 220);
        canvas_shadow(canvas, (Box){10, 47, 48, 22});
        return;
    }
    for (int32_t i = 0; i < (int32_t)COUNT_OF(boughs); i++) {
        Crown bough = boughs[i];
        bough.tint = tints[cell.column];
        bough.ball.y += (float)(scatter(cell.column, i, 0) % 3) - 1;
        paint_crown(canvas, &bough, cell.column * 8 + i);
    }
    if (cell.column % 4 == 1) {
        hang_fruit(canvas, &(Ball){28, 25, 22}, 13, cell.column == 1 ? RED : PINK);
    }
    canvas_outline(canvas, LEAF_0, 220);
}
