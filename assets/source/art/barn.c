// The L-shaped barn: a long range, and a wing whose gable faces south. Places are from the top left
// of its outline.
#include "materials.h"
#include "pictures.h"
#include "view/space/noise.h"

enum {
    LENGTH = 112,
    DEPTH = 48,
    WING = 48,
    WING_END = 96,
    RIDGE = 5,
    EAVES = 26, // of the long range
    WING_RIDGE = 7,
    APEX = 56, // where the wing's ridge begins and ends
};

typedef struct {
    Colour walls[4], roof[6];
} Style;

static const Style STYLES[BARN_STYLES] = {
    {{BARN_0, BARN_1, BARN_2, BARN_3},
     {0x2C3048, 0x3F4866, 0x546184, 0x6D7C9C, 0x8E9DB4, 0xB4C0CA}},
    {{WOOL_0, WOOL_1, WOOL_2, WHITE}, {BARN_0, BARN_1, 0xA84838, 0xC4603F, 0xDC8050, 0xEEA870}},
    {{EARTH_0, EARTH_1, EARTH_2, EARTH_3}, {EARTH_1, EARTH_2, STRAW_0, STRAW_1, STRAW_3, STRAW_4}},
};

// clang-format off
static const Drawing DOOR = {{
    "wwwwwwwwwwv",
    "wvRRRRRRRvv",
    "wrvrRrrRvrv",
    "wrvrRrrRvrv",
    "wrRvRrrvrrv",
    "wrRrvrvRrrv",
    "wrRrvrvRrrv",
    "wrRrRvrRrkv",
    "wrRrvrvRrkv",
    "wrRrvrvRrrv",
    "wrRvRrrvrrv",
    "wrvrRrrRvrv",
    "wrvrRrrRvrv",
    "wvRrRrrRrvv",
    "vvvvvvvvvvu",
}};
static const Drawing WINDOW = {{
    "wwwwwwwwv",
    "waaavaaav",
    "wacbvcbbv",
    "wvvvvvvvv",
    "wcbbvbbav",
    "wbbavbaav",
    "vvvvvvvvu",
    "gGrgGygGg",
    "322222221",
}};
static const Drawing LOFT = {{
    "..wwwwv..",
    ".wkkkkkv.",
    "wkkkkkkkv",
    "wkkk0kkkv",
    "wk0Tt0T0v",
    "wTTtTtstv",
    "vtTstTsvu",
    "..t..s...",
}};
static const Drawing BALE = {{
    ".ssssssssss.",
    "sTT2TTTT2Tts",
    "sTT2TtTT2tts",
    "stt1tttt1ts1",
    "sts1tstt1ss1",
    "stt1ttst1ss1",
    ".1111111111.",
}};
static const Drawing IVY = {{
    "..G.......",
    ".Ggj......",
    "..gj.G....",
    ".Gg.Ggj...",
    "GgjGgj....",
    "gjGgpj....",
    ".Ggjj.G...",
    "GpgGgGgj..",
    "gjGgjgj...",
    ".ggjGpg.G.",
    "GgjGggjGgj",
    "gpGgjj.gj.",
    "jggjGgGg..",
    "Gjjggpjj..",
    "gjGgjjj...",
    ".jj1j.....",
    "...1......",
}};
static const Drawing CUPOLA = {{
    "....y.yy...",
    "....yyy....",
    ".....k.....",
    "....aba....",
    "..aadcbaa..",
    "aaeddcbbbaa",
    ".aaaaaaaaa.",
    "..wvvvvvu..",
    "..wkvkvku..",
    "..wkvkvku..",
    "..vvvvvuu..",
    "..aaaaaaa..",
}};
// clang-format on

static Colour slate(const Style *style, int32_t along, int32_t down, int32_t tone) {
    const int32_t course = (down + 64) / 4;
    const int32_t across = along + 64 + course % 2 * 3;
    const uint32_t bits = scatter(across / 6, course, 9);
    if ((down & 3) == 3 || across % 6 == 0) {
        return colour_mix(TONE(style->roof, tone - 1), TONE(style->roof, tone),
                          (down & 3) == 3 ? 0 : 110);
    }
    const Colour plain =
        colour_mix(TONE(style->roof, tone), TONE(style->roof, tone + 1), bits % 4 * 50);
    return rolling(along, down, 4, 2) + (int32_t)(bits >> 26) > 125 ? colour_mix(plain, LEAF_4, 110)
                                                                    : plain;
}

// `below` is how far under the eaves, and `above` how far over the ground.
static Colour wall(const Style *style, int32_t x, int32_t below, int32_t above, bool corner) {
    if (above < 3) {
        return TONE(STONE, above == 0 || (x + above * 3) % 7 == 0 ? 1 : 1 + above);
    }
    const int32_t worn = scatter(x, (above + x * 3) / 5, 4) % 11 == 0;
    const Colour board = corner ? OPAQUE(WOOL_2) : TONE(style->walls, x % 4 == 3 ? 1 : 2 + worn);
    return colour_shaded(board, below < 3 ? 100 : 0);
}

static Colour range_at(const Style *style, int32_t x, int32_t y) {
    if (y < EAVES) {
        if (y == RIDGE || y == EAVES - 1 || x < 0) {
            return TONE(style->roof, y == EAVES - 1 ? 1 : 5);
        }
        return slate(style, x, y - RIDGE - 1, y < RIDGE ? 4 : 3 - (x >= LENGTH - 1));
    }
    if (x < 0 || x >= LENGTH) {
        return 0;
    }
    return colour_shaded(wall(style, x, y - EAVES, DEPTH - 1 - y, x >= LENGTH - 2),
                         x < WING + 6 ? 90 : 0);
}

// 0 where the wing is not.
static Colour wing_at(const Style *style, int32_t x, int32_t y) {
    const int32_t out = abs32(2 * x + 1 - WING) / 2; // from the ridge
    const int32_t verge = APEX + out * 2 / 3;
    if (y < WING_RIDGE + out * 3 / 4 || out > WING / 2) {
        return 0;
    }
    const bool sunny = x < WING / 2;
    if (y < verge - 2) {
        const bool rim = y == WING_RIDGE + out * 3 / 4 || out == WING / 2;
        const Colour line = TONE(style->roof, rim ? (int32_t)sunny : 4 + sunny);
        return rim || out == 0 ? line : slate(style, y - out * 2 / 3, out - 1, sunny ? 4 : 2);
    }
    if (y < verge) {
        return OPAQUE(sunny ? WHITE : WOOL_1);
    }
    return out < WING / 2 ? wall(style, x, y - verge, WING_END - 1 - y, out >= WING / 2 - 2) : 0;
}

static void paint_walls(Canvas *canvas, const Style *style, Vec corner) {
    for (int32_t y = -1; y < WING_END; y++) {
        for (int32_t x = -1; x <= LENGTH; x++) {
            const Colour wing = wing_at(style, x, y);
            canvas_set(canvas, corner.x + x, corner.y + y,
                       wing != 0 || y >= DEPTH ? wing : range_at(style, x, y));
        }
    }
}

void paint_barn(Canvas *canvas, Cell cell) {
    static const struct {
        const Drawing *drawing;
        Vec at;
    } fittings[] = {{&DOOR, {13, 80}},   {&DOOR, {24, 80}},   {&LOFT, {20, 65}},
                    {&DOOR, {76, 32}},   {&WINDOW, {60, 32}}, {&WINDOW, {95, 32}},
                    {&CUPOLA, {76, -4}}, {&BALE, {37, 90}},   {&IVY, {0, 78}},
                    {&IVY, {50, 30}}};
    const Vec corner = SHEETS[SHEET_BARN].anchor;
    if (cell.column > 0) {
        static const Inks lamplit = {
            {['a'] = OPAQUE(STRAW_3), ['b'] = OPAQUE(GOLD), ['c'] = OPAQUE(WHITE)}};
        for (size_t i = 0; i < COUNT_OF(fittings); i++) {
            if (fittings[i].drawing == &WINDOW) {
                canvas_draw(canvas, &WINDOW, 0, &lamplit, vec_add(corner, fittings[i].at));
            }
        }
        return;
    }
    paint_walls(canvas, &STYLES[cell.row], corner);
    for (size_t i = 0; i < COUNT_OF(fittings); i++) {
        canvas_draw(canvas, fittings[i].drawing, 0, &MATERIALS, vec_add(corner, fittings[i].at));
    }
    canvas_outline(canvas, INK, 200);
    canvas_cast_shadow(canvas, (Vec){8, 5});
}
