// Posts and the rails from one to the next, and lengths of dry stone wall.
#include "materials.h"
#include "stamps.h"
#include "view/art_layout.h"

// clang-format off
static const Drawing POSTS = {{
    ".1111. .1111. ...... .1111.",
    "155541 155541 .1111. 155541",
    "154440 154440 155541 154440",
    "132210 132210 154440 132210",
    "143320 143320 132210 143320",
    "143320 142320 143320 143320",
    "143220 142320 143320 143320",
    "143320 143320 143220 143320",
    "143320 143320 143320 142320",
    "133220 133220 133220 1G3220",
    "132210 132210 132210 1gG210",
    "122110 G22110 12211G 12g110",
    ".0000. .g000. .000g. .0000.",
}};

static const Drawing WALLS = {{
    ".aaaaaaaa. ..aaaaaaa. .aaaa.aaa. .aaaaaaa..",
    "aeeedaeeda .aeeeeedda aeeedaeeda aeeeeeeda.",
    "aedddbedca aeeddddcca aeddcbedca aedGGdddca",
    "addccbdcca adddcdccba adGgcbdcca adddgccbba",
    "bbbbbbbbba bbbbbbbbba bbgbbbbbba bbbbbbbbba",
    "cdccbdccbb dcbcddccbb cddccbdcbb dccbdccbcb",
    "ccbbaccbba cbacccbbba cccbbacbba cbbaccbaba",
    "aabaaabaaa abaaabaaab baaaabaaaa aaabaaaaab",
    "dcbcdccbdb cdccbdcbcb dcbdccbdcb cdcbcdccbb",
    "cbaccbbaba ccbbacbaba cbacbbacba ccbaccbbba",
    "baabbaaaba abbaabaaba baabbaabaa abaabbbaaa",
    ".aaaaaaaa. .aaaaaaaa. .aaaaaaaa. .aaaaaaaa.",
}};

// A slice through the rails, which is swept along their way.
static const Drawing ACROSS = {{"5", "3", "0", ".", "4", "2", "0"}};
static const Drawing AWAY = {{"1530"}};
// clang-format on

void paint_post(Canvas *canvas, int32_t variant) {
    canvas_draw(canvas, &POSTS, variant, &MATERIALS,
                (Vec){canvas->width / 2 - 3, canvas->height / 2 - 7});
}

void paint_wall(Canvas *canvas, int32_t variant) {
    canvas_draw(canvas, &WALLS, variant, &MATERIALS,
                (Vec){canvas->width / 2 - 5, canvas->height / 2 - 6 - (variant > 5)});
}

void paint_rail(Canvas *canvas, int32_t variant) {
    const Vec way = JOINTS[(size_t)variant % COUNT_OF(JOINTS)];
    const Vec post = {canvas->width / 2 - (way.x <= 0), canvas->height / 2 - 4};
    for (int32_t along = 3; along < TILE_SIZE - 2; along++) {
        const Vec at = vec_add(post, vec_scale(way, along, 1));
        if (way.x != 0) {
            canvas_draw(canvas, &ACROSS, 0, &MATERIALS, at);
        } else if (along > 5) { // it comes out of its post halfway down
            canvas_draw(canvas, &AWAY, 0, &MATERIALS, (Vec){at.x - 1, at.y + 1});
        }
    }
}
