// The effects: a few drawings each, and the order in which they show.
#include "pictures.h"
#include "view/pixels/art_layout.h"

// clang-format off
static const Drawing DUST = {{
    "....... ....... ..dd... ..dd... .......",
    "....... ..dd... .ddddd. .d...d. .d.....",
    "...d... .dddd.. .ddddd. .....D. .....D.",
    "..dDd.. .dddD.. .dddDD. .dD.... .......",
    "...D... ..DD... ..DD... ..D.... ..D....",
}};
static const Drawing RIPPLE = {{
    "............. ............. ............. ....ooooo.... ....o.o.o....",
    "............. ............. ....ooooo.... ..oo.....oo.. .o.........o.",
    "......w...... .....ooo..... ...o.....o... .o.........o. .............",
    ".....owo..... ....o...o.... ..o...o...o.. .o...ooo...o. o...........o",
    "............. .....ooo..... ...o.....o... .o.........o. .............",
    "............. ............. ....ooooo.... ..oo.....oo.. .o.........o.",
    "............. ............. ............. ....ooooo.... ....o.o.o....",
}};
static const Drawing BUTTERFLY = {{
    "..... ww.ww ..... ..... .....",
    "..... wykyw .w.w. ..... .....",
    "..w.. .w.w. .wkw. ww.ww .w.w.",
    "..... ..... ..... wykyw .wkw.",
    "..... ..... ..... .w.w. .....",
}};
static const Drawing BUMP = {{
    "......... ......... ....y.... ....y....",
    "......... ....w.... .y..w..y. .y.....y.",
    "....w.... ..w.w.w.. ..w...w.. .........",
    "...www... ...y.y... ......... .........",
    "..wwwww.. .ww...ww. yw.....wy y.......y",
    "...www... ...y.y... ......... .........",
    "....w.... ..w.w.w.. ..w...w.. .........",
    "......... ....w.... .y..w..y. .y.....y.",
    "......... ......... ....y.... ....y....",
}};
static const Drawing STARTLE = {{
    ".. wy ..",
    ".. yy wy",
    ".. yy yy",
    ".. yy yy",
    "wy .. ..",
    "yy yy yy",
}};
static const Drawing BLEAT = {{
    "............. ............. .wwwwwwwwwww.",
    "............. ............. wkkwwwkwwwkww",
    "............. ............. wkwkwkwkwkwkw",
    "............. ...wwwwww.... wkkwwkkkwkkkw",
    "............. ..wwwwwwww... wkwkwkwkwkwkw",
    "....ww....... ..wwwwwwww... wkkwwkwkwkwkw",
    "...wwww...... ...wwwwww.... .wwwwwwwwwww.",
    "....ww....... ....ww....... ....ww.......",
    "....w........ ....w........ ....w........",
}};
static const Drawing HEART = {{
    "....... ....... .pr.rr.",
    "....... ..p.r.. pwrrrrr",
    "...r... .prrrr. prrrrrr",
    "..rrr.. .rrrrr. .rrrrr.",
    "...r... ..rrr.. ..rrr..",
    "....... ...r... ...r...",
}};
static const Drawing SPARKLE = {{
    "..... ..... ..y..",
    "..... ..y.. ..w..",
    "..w.. .ywy. ywwwy",
    "..... ..y.. ..w..",
    "..... ..... ..y..",
}};
static const Drawing CONFETTI = {{
    "CCC.. ...CC ..... cc... .....",
    "CCcc. ..CCc CCCcc cCC.. .Cc..",
    ".cccc .Ccc. .cccc .cCC. ..c..",
    "..cc. cc... ..... ..cC. .....",
}};
static const Drawing SPLASH = {{
    "........... ........... ..w.....w.. .o.......o.",
    "........... ...w...w... .wo..w..ow. o....o....o",
    "........... ...ow.wo... ...o...o... ...........",
    "....w.w.... ..w.owo.w.. ........... ...........",
    "...owwwo... ..ooo.ooo.. .oo.....oo. o.........o",
    "........... ....ooo.... ...ooooo... ..oo...oo..",
}};
static const Drawing FLECK = {{
    "CC. .C. ... c.. ...",
    ".cc .Cc CCc .C. .c.",
    "... ..c ... .C. ...",
}};
static const Drawing TUFT = {{
    ".CC.. ..CC. ..... .....",
    "CCCCc .CCCc .CC.. ..C..",
    ".Ccc. CCcc. .Ccc. .....",
}};
static const Drawing DROP = {{
    "..C ...",
    ".Cc .C.",
    "Ccc .c.",
    ".c. ...",
}};
static const Drawing ALARM = {{
    "... prr ...",
    "... rrr prr",
    "... rrr rrr",
    "... rrr rrr",
    "... .r. .r.",
    "... ... ...",
    "prr ... ...",
    "rrr rrr rrr",
    "... rrr rrr",
}};
static const Drawing HEARTBREAK = {{
    "..pr.rr.... .pr....rr.. ...........",
    ".pwrrrrr... pwrr..rrrr. .CC.....cc.",
    ".prrrrrr... prr..rrrrr. CCCC...cccc",
    "..rrrrr.... .rrr..rrr.. CCC...ccccc",
    "...rrr..... ..r..rrr... .CCC...ccc.",
    "....r...... .....r..... ..C...cc...",
}};
static const Drawing FIREFLY = {{
    "..... ..... .ggg.",
    "..... ..g.. ggCgg",
    "..c.. .gCg. gCwCg",
    "..... ..g.. ggCgg",
    "..... ..... .ggg.",
}};
static const Drawing SWALLOW = {{
    "......cc.. .......... ..........",
    "....ccc... .....cc... ..........",
    "...ccc.... ...ccc.... ...cccc...",
    "..cccc..cc ..cccc..cc ..cccc..cc",
    "cccccccc.. cccccccc.. cccccccc..",
    "..cccc..cc ..cccc..cc ..cccc..cc",
    "...ccc.... ...ccc.... ...cccc...",
    "....ccc... .....cc... ..........",
    "......cc.. .......... ..........",
}};
static const Drawing PAWPRINT = {{
    "cc... cc... .....",
    "cc... ..... c....",
    "..... ..... .....",
    "...cc ...cc ....c",
    "...cc ..... .....",
}};
static const Drawing RAIN = {{
    "..c.... ....... ....... .......",
    "..c.... ....... ....... .......",
    "...c... ....... ....... .......",
    "...c... ....... ....... .......",
    "...c... ....... ....... .......",
    "...o... ....... .o...o. .......",
    "....C.. ..o.o.. ....... ..ccc..",
    "....C.. ...C... ..ccc.. c.....c",
    "....... ....... ....... ..ccc..",
}};
static const Drawing FLAKE = {{
    "... ... .d. ...",
    ".d. .ww dwd .w.",
    "... .wd .d. ...",
}};
static const Drawing SEED = {{
    "... d.d .d.",
    ".d. .w. dwd",
    "... .D. ..D",
}};
static const Drawing WAKE = {{
    "..w.........w.. .o...........o. o.............o",
    ".owbbbbbbbbbwo. .wbbbbbbbbbbbw. .obbbbbbbbbbbo.",
    "..bwwbwwwbwwb.. ..wwbwwbwwbww.. .wwbwwbbbwwbww.",
    "...bbbbbbbbb... ...bbbbbbbbb... ...bbbwwwbbb...",
}};
static const Drawing DAZE = {{
    ".......y..... ..........y.. ............. ....y........",
    ".y........... ............. .y.........y. .............",
    "ywy......y... ...y......... .....y....... y......y.....",
    ".y......ywy.. ..ywy......y. ....ywy...... ......ywy....",
    ".........y... ...y......... .....y....... .......y.....",
}};
static const Drawing EYES = {{
    "yy...yy ....... ....... yy...yy",
    ".yy.yy. .yy.yy. ....... yy...yy",
}};
// clang-format on

static const struct {
    const Drawing *drawing;
    Vec at;
    const char *frames; // a digit for each column of the sheet
    bool outlined;
    Colour colour; // for C and c; opaque unless it has an alpha
} EFFECTS[EFFECT_COUNT] = {
    [EFFECT_DUST] = {&DUST, {4, 5}, "001112222333444", false, 0},
    [EFFECT_RIPPLE] = {&RIPPLE, {1, 4}, "001112222333444", false, 0},
    [EFFECT_BUTTERFLY] = {&BUTTERFLY, {5, 5}, "043212341214340", false, 0},
    [EFFECT_BUMP] = {&BUMP, {3, 3}, "000111122223333", false, 0},
    [EFFECT_STARTLE] = {&STARTLE, {7, 6}, "011111222222220", true, 0},
    [EFFECT_BLEAT] = {&BLEAT, {1, 4}, "012222222222210", true, 0},
    [EFFECT_HEART] = {&HEART, {4, 4}, "012222222222110", true, 0},
    [EFFECT_SPARKLE] = {&SPARKLE, {5, 5}, "012222112211100", false, 0},
    [EFFECT_RED_CONFETTI] = {&CONFETTI, {6, 6}, "012301230123144", true, RED},
    [EFFECT_GOLD_CONFETTI] = {&CONFETTI, {6, 6}, "123012301230244", true, GOLD},
    [EFFECT_BLUE_CONFETTI] = {&CONFETTI, {6, 6}, "230123012301344", true, SKY},
    [EFFECT_PINK_CONFETTI] = {&CONFETTI, {6, 6}, "321032103210244", true, PINK},
    [EFFECT_SPLASH] = {&SPLASH, {2, 4}, "000111122223333", false, 0},
    [EFFECT_SPLAT] = {&FLECK, {6, 6}, "000011112222444", false, EARTH_0},
    [EFFECT_LEAF] = {&FLECK, {6, 6}, "012301230123014", false, LEAF_4},
    [EFFECT_THORN] = {&FLECK, {6, 6}, "012301230123444", true, THORN_2},
    [EFFECT_CHAFF] = {&FLECK, {6, 6}, "230123012301244", false, STRAW_3},
    [EFFECT_WOOL] = {&TUFT, {5, 6}, "001100110022233", false, WOOL_1},
    [EFFECT_SWEAT] = {&DROP, {6, 5}, "000000000011111", true, SKY},
    [EFFECT_ALARM] = {&ALARM, {6, 3}, "011222112222220", true, 0},
    [EFFECT_HEARTBREAK] = {&HEARTBREAK, {2, 4}, "000011111222222", true, STONE_2},
    [EFFECT_FIREFLY] = {&FIREFLY, {5, 5}, "001222101222100", false, GRASS_5},
    [EFFECT_SWALLOW] = {&SWALLOW, {2, 3}, "012101210000000", false, 0x28345C},
    [EFFECT_SWALLOW_SHADOW] = {&SWALLOW, {2, 3}, "012101210000000", false, TRANSLUCENT(SHADE, 48)},
    [EFFECT_PAWPRINT] = {&PAWPRINT, {5, 5}, "000000000011122", false, TRANSLUCENT(SHADE, 90)},
    [EFFECT_RAIN] = {&RAIN, {4, 3}, "000000000112233", false, TRANSLUCENT(WATER_5, 130)},
    [EFFECT_SNOW] = {&FLAKE, {6, 6}, "031122211122130", false, 0},
    [EFFECT_PETAL] = {&FLECK, {6, 6}, "401230123012244", false, 0xFFC4D4},
    [EFFECT_DEAD_LEAF] = {&FLECK, {6, 6}, "401230123012224", false, 0xE07830},
    [EFFECT_SEED] = {&SEED, {6, 6}, "001122112211200", false, 0},
    [EFFECT_WAKE] = {&WAKE, {0, 11}, "000001111122222", false, 0},
    [EFFECT_DAZE] = {&DAZE, {1, 5}, "111122223333000", true, 0},
    [EFFECT_EYES] = {&EYES, {4, 6}, "000000000012103", false, 0},
};

static Inks effect_inks(Colour colour) {
    return (Inks){{
        ['d'] = TRANSLUCENT(WHITE, 160),
        ['D'] = TRANSLUCENT(WOOL_1, 150),
        ['o'] = TRANSLUCENT(WATER_5, 150),
        ['b'] = TRANSLUCENT(WATER_4, 220),
        ['g'] = TRANSLUCENT(GRASS_5, 84),
        ['w'] = OPAQUE(WHITE),
        ['y'] = OPAQUE(GOLD),
        ['k'] = OPAQUE(STONE_0),
        ['r'] = OPAQUE(RED),
        ['p'] = OPAQUE(PINK),
        ['C'] = colour_mix(OPAQUE(colour), WHITE, 90),
        ['c'] = colour >> 24 == 0 ? OPAQUE(colour) : colour,
    }};
}

void paint_effect(Canvas *canvas, Cell cell) {
    const Inks inks = effect_inks(EFFECTS[cell.row].colour);
    canvas_draw(canvas, EFFECTS[cell.row].drawing, EFFECTS[cell.row].frames[cell.column] - '0',
                &inks, EFFECTS[cell.row].at);
    if (EFFECTS[cell.row].outlined) {
        canvas_outline(canvas, INK, 190);
    }
}
