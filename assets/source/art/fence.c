// Posts, and the rails from one to the next.
#include "base/memory.h"
#include "stamps.h"
#include "view/art_layout.h"

static const Inks WOOD = {{
    ['0'] = OPAQUE(EARTH_0),
    ['1'] = OPAQUE(EARTH_1),
    ['2'] = OPAQUE(EARTH_2),
    ['3'] = OPAQUE(EARTH_3),
    ['4'] = OPAQUE(EARTH_4),
    ['5'] = OPAQUE(EARTH_5),
    ['g'] = OPAQUE(LEAF_3),
    ['G'] = OPAQUE(LEAF_4),
}};

// clang-format off
static const Drawing POSTS = {{
    ".0000. .0000. ...... .0000.",
    "055540 055540 .0000. 055540",
    "054440 054440 055540 054440",
    "032210 032210 054440 032210",
    "033210 033210 032210 032210",
    "033210 031210 033210 033210",
    "032210 031210 033210 033210",
    "032210 033210 033110 033210",
    "033210 033210 033210 031210",
    "033210 032210 032210 0G3210",
    "032210 032210 032210 0gG210",
    "022110 G22110 02211G 02g110",
    ".0000. .g000. .000g. .0000.",
}};

// A slice through the rails, which is swept along their way.
static const Drawing ACROSS = {{"0", "4", "2", "0", "0", "3", "2", "0"}};
static const Drawing AWAY = {{"0420"}};
// clang-format on

void paint_post(Canvas *canvas, int32_t variant) {
    canvas_draw(canvas, &POSTS, variant, &WOOD,
                (Vec){canvas->width / 2 - 3, canvas->height / 2 - 7});
}

void paint_rail(Canvas *canvas, int32_t variant) {
    const Vec way = RAIL_WAYS[(size_t)variant % COUNT_OF(RAIL_WAYS)];
    const Vec start = {canvas->width / 2 - (way.x == 0 ? 2 : way.x < 0), canvas->height / 2 - 4};
    for (int32_t along = way.x == 0 ? 1 : 2; along < TILE_SIZE - 2; along++) {
        canvas_draw(canvas, way.x == 0 ? &AWAY : &ACROSS, 0, &WOOD,
                    vec_add(start, vec_scale(way, along, 1)));
    }
}
