// Posts and the rails from one to the next, lengths of dry stone wall, and what is kept against
// them.
#include "materials.h"
#include "stamps.h"
#include "view/pixels/art_layout.h"

// clang-format off
static const Drawing POSTS = {{
    ".111. .111. ..... .11..",
    "15541 15541 .111. 1551.",
    "14430 14430 15541 15441",
    "13210 13210 14430 13210",
    "14320 14320 13210 14320",
    "14320 14220 14320 14320",
    "13320 14320 14320 14220",
    "14320 14320 14220 14320",
    "14220 13320 14320 14320",
    "14320 14320 14320 13320",
    "14320 14320 13320 14320",
    "13220 13220 13220 1G220",
    "13210 13210 13210 1gG10",
    "12110 G2110 1211G 12g10",
    ".000. .g00. .00g. .000.",
}};

// The first four are narrow enough for a wall that runs away from us.
static const Drawing STORES = {{
    "................... ................... ................... ................... ................... ................... ................... ...................",
    "................... ................... ................... ................... ................... ................... ................... ...................",
    "......011110....... ................... ................... ................... ................... ......ssssssssss... ................... ...................",
    ".....15444431...... ................... .......abba........ ................... ................... .....sTT2TTTT2Tts.. ................... ...................",
    ".....14oOOo21...... .....ssssssss...... ......aeedca....... ................... ................... .....stt1tttt1ts1.. ..T..t.T..T.t..T... ...................",
    ".....15333321...... ....sTT2TT2Tts..... .......bdcb........ .......1.1......... .11111111111111111. .....sts1tstt1ss1.. .1TtTTtTtTTtTTtts1. .aaaaaaaaaaaaaaaaa.",
    ".....0cbbbba0...... ....sTT2Tt2tts..... ......aedcba....... ......15541........ 1544444444444444431 ..sssssssss111111s. 1555555555555555541 aeeeeeedeeeeeedddca",
    "....143323221...... ....sTt2TT2Tts..... .....aeedccba...... .......131......... 14oooooooooooooo221 .sTT2TTT2Tts2TT2tts .12t2T2t2T2t2t2s21. aeoooooooooooooobca",
    "....143323221...... ....stt1tt1ts1..... .....aedccbba...... ......15541........ 14OOwOOOOOOwwOOO221 .sTT2TtT2tts2Tt2tts .12T2t2s2t2s2s2s21. aeOOOwwOOOOOOwOObca",
    "....143223221...... ....sts1ts1ss1..... .....abbbbaaa...... .....1554431....... 1555555555555555431 .stt1ttt1ts11tt1ts1 ..12t2s2s2s2s2s21.. aeeeeedeeeeeddddcca",
    ".....0cbbbba0...... ....stt1tt1ss1..... .....aedccbba...... .....1545431....... .13333232333323221. .sts1tst1ss11ts1ss1 ..133333333333321.. adddccbdddcccbcccba",
    ".....13222110...... ....sts1st1ss1..... .....addccbba...... .....1443321....... .12222222222222110. .stt1tts1ss11st1ss1 ..120.........120.. aGdcccbdcgccbbccbba",
    "......000000....... .....11111111...... ......aaaaaa....... ......11110........ ..00...........00.. ..11111111111111111 ..000.........000.. .gaaaaaaagGaaaaaaa.",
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
static const Drawing ACROSS = {{"5", "3", "1", ".", ".", "4", "1"}};
static const Drawing AWAY = {{"151"}};
// clang-format on

void paint_post(Canvas *canvas, int32_t variant) {
    canvas_draw(canvas, &POSTS, variant, &MATERIALS,
                (Vec){canvas->width / 2 - 3, canvas->height / 2 - 9});
}

void paint_wall(Canvas *canvas, int32_t variant) {
    canvas_draw(canvas, &WALLS, variant, &MATERIALS,
                (Vec){canvas->width / 2 - 5, canvas->height / 2 - 6 - (variant > 5)});
}

void paint_store(Canvas *canvas, int32_t variant) {
    canvas_draw(canvas, &STORES, variant, &MATERIALS, (Vec){3, 5});
}

void paint_rail(Canvas *canvas, int32_t variant) {
    const Vec way = JOINTS[(size_t)variant % COUNT_OF(JOINTS)];
    const Vec post = {canvas->width / 2 - (way.x <= 0), canvas->height / 2 - 5};
    for (int32_t along = 2; along < TILE_SIZE - 2; along++) {
        const Vec at = vec_add(post, vec_scale(way, along, 1));
        if (way.x != 0) {
            canvas_draw(canvas, &ACROSS, 0, &MATERIALS, at);
        } else if (along > 3) { // it comes out of its post halfway down
            canvas_draw(canvas, &AWAY, 0, &MATERIALS, (Vec){at.x - 1, at.y - 1});
        }
    }
}
