// Bushes and trees: a ball of clumps, each covered in dabs of leaves. A dab takes one tone, from
// its place on the clump and the clump's on the ball.
#include <math.h>

#include "materials.h"
#include "pictures.h"
#include "sim/random.h"
#include "stamps.h"
#include "view/space/noise.h"

typedef struct {
    float x, y, radius;
} Ball;

typedef struct {
    Ball ball;
    float clump_radius;
    int32_t clumps;
    float brightness;
    Dye dye;
} Crown;

static Colour dyed(Dye dye, int32_t tone) {
    return OPAQUE(ramp_tone(UNDYED[dye], tone));
}

// The lower edge of each is darker, where it shades the next.
// clang-format off
static const Drawing DABS = {{
    ".oo.. ..oo. .ooo. .oo..",
    "oooo. .oooo ooooo oooo.",
    "-ooo- -ooo- -o-o- .ooo-",
    ".-o-. .o--. .-.-. ..--.",
}};
// clang-format on

static void paint_clump(Canvas *canvas, const Crown *crown, Ball clump, uint32_t salt) {
    const Ball *ball = &crown->ball;
    const float placed =
        sunlight((clump.x - ball->x) / ball->radius, (clump.y - ball->y) / ball->radius);
    for (int32_t y = canvas->height - 1; y >= 0; y -= 2) {
        for (int32_t x = y % 4 / 2; x < canvas->width; x += 3) {
            const uint32_t bits = scatter(x, y, salt);
            const float dx = ((float)x + 0.5F - clump.x) / (clump.radius - 1);
            const float dy = ((float)y + 0.5F - clump.y) / (clump.radius - 1.3F);
            if (dx * dx + dy * dy < 1) {
                const float light = crown->brightness + 1.5F * placed + 1.9F * sunlight(dx, dy) +
                                    (float)(bits % 8) / 16;
                const int32_t tone = clamp32((int32_t)light, 1, TONES - 1);
                const Inks inks = {{['o'] = dyed(crown->dye, tone),
                                    ['-'] = dyed(crown->dye, max32(tone - (dy > -0.2F), 1))}};
                canvas_draw(canvas, &DABS, (int32_t)(bits >> 8 & 3), &inks,
                            (Vec){x - 2, y - 2 + (int32_t)(bits >> 12 & 1)});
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

static void hang_fruit(Canvas *canvas, const Ball *ball, int32_t count) {
    static const Drawing fruit = {{".43.", "4632", "3321", ".21."}};
    static const Drawing berry = {{"53", "32"}};
    Inks inks = {0};
    for (int32_t tone = 0; tone < TONES; tone++) {
        inks.of['0' + tone] = dyed(DYE_FRUIT, tone);
    }
    for (int32_t i = 1; i <= count; i++) {
        const float out = sqrtf((float)i / (float)count) * (ball->radius - 4);
        const Vec at = {(int32_t)(ball->x + out * cosf(2.39996F * (float)i)) - 1,
                        (int32_t)(ball->y + out * sinf(2.39996F * (float)i) * 0.85F) - 1};
        canvas_draw(canvas, ball->radius > 20 ? &fruit : &berry, 0, &inks, at);
    }
}

static void outline(Canvas *canvas, Dye dye) {
    canvas_outline(canvas, dyed(dye, 0), 256);
}

void paint_bush(Canvas *canvas, int32_t variant) {
    const Crown crown = {{12, 11.5F, 10.4F}, 4.6F, 6, 2.0F, DYE_LEAF};
    paint_crown(canvas, &crown, variant);
    if (variant == 1) {
        hang_fruit(canvas, &crown.ball, 4);
    }
    canvas_outline(canvas, dyed(DYE_LEAF, 1), 256);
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

static Dye leaf_of(int32_t variant) {
    static const Dye dyes[] = {DYE_OTHER_LEAF, DYE_LEAF, DYE_RARE_LEAF};
    return dyes[(size_t)variant % COUNT_OF(dyes)];
}

void paint_tree(Canvas *canvas, int32_t variant) {
    const Crown crown = {{22, 18, 17.5F}, 6.6F, 11, 2.5F, leaf_of(variant)};
    canvas_draw(canvas, &TRUNK, 0, &MATERIALS, (Vec){18, 31});
    paint_crown(canvas, &crown, variant);
    if (variant == 4) {
        hang_fruit(canvas, &crown.ball, 8);
    }
    outline(canvas, crown.dye);
}

// Skirts of needles, each hanging over the one below.
void paint_pine(Canvas *canvas, int32_t variant) {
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
                const int32_t tone = (9 + down * 2 / 3 - dx * 7 / width + streak * 2) / 4;
                canvas_set(canvas, 22 + dx, 1 + skirt * 6 + down,
                           dyed(DYE_NEEDLE, down > hem ? 0 : min32(tone, down == hem ? 2 : TONES)));
            }
        }
    }
    outline(canvas, DYE_NEEDLE);
}

// The shadow of a crown, with ragged edges and flecks of sun.
static void dapple(Canvas *canvas, Box oval, uint32_t salt) {
    for (int32_t i = 0; i < oval.width * oval.height; i++) {
        const Vec at = box_cell(oval, i);
        const Vec out = vec_sub(at, box_middle(oval));
        const int32_t reach =
            vec_length((Vec){out.x * 200 / oval.width, out.y * 200 / oval.height}) +
            rolling(at.x, at.y, 3, salt) / 7;
        const bool fleck = rolling(at.x, at.y, 2, salt) + reach > 150;
        if (reach < 88 && canvas_get(canvas, at.x, at.y) == 0) {
            canvas_set(canvas, at.x, at.y, TRANSLUCENT(SHADE, reach > 76 || fleck ? 44 : 88));
        }
    }
}

// Its crown is several boughs, the lower ones first and darker.
void paint_lone_tree(Canvas *canvas, Cell cell) {
    static const Crown boughs[] = {{{28, 37, 13}, 6, 6, 1.7F, 0},
                                   {{40, 32, 14}, 6, 7, 2.0F, 0},
                                   {{16, 32, 14}, 6, 7, 2.6F, 0},
                                   {{35, 18, 14}, 6, 7, 2.6F, 0},
                                   {{24, 19, 17}, 6.6F, 10, 3.0F, 0}};
    if (cell.row == TREE_TRUNKS) {
        canvas_draw(canvas, &GREAT_TRUNK, 0, &MATERIALS, (Vec){21, 42});
        canvas_outline(canvas, EARTH_0, 220);
        dapple(canvas, (Box){8, 45, 54, 26}, (uint32_t)cell.column);
        return;
    }
    for (int32_t i = 0; i < (int32_t)COUNT_OF(boughs); i++) {
        Crown bough = boughs[i];
        bough.dye = leaf_of(cell.column);
        bough.ball.y += (float)(scatter(cell.column, i, 0) % 3) - 1;
        paint_crown(canvas, &bough, cell.column * 8 + i);
    }
    if (cell.column % 3 == 1 || cell.column == 3) {
        hang_fruit(canvas, &(Ball){28, 25, 23}, 10);
    }
    outline(canvas, leaf_of(cell.column));
}
