// The effects: a few drawings each, and the order in which they show.
#include "pictures.h"
#include "view/art_layout.h"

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
// clang-format on

static const struct {
    const Drawing *drawing;
    Vec at;
    const char *frames; // a digit for each column of the sheet
    bool outlined;
    Colour colour; // for C and c
} EFFECTS[EFFECT_COUNT] = {
    [EFFECT_DUST] = {&DUST, {4, 5}, "001112222333444", false, 0},
    [EFFECT_RIPPLE] = {&RIPPLE, {1, 4}, "001112222333444", false, 0},
    [EFFECT_BUTTERFLY] = {&BUTTERFLY, {5, 5}, "043212341214340", false, 0},
    [EFFECT_BUMP] = {&BUMP, {3, 3}, "000111122223333", false, 0},
    [EFFECT_STARTLE] = {&STARTLE, {7, 6}, "011111222222220", true, 0},
    [EFFECT_BLEAT] = {&BLEAT, {1, 4}, "012222222222210", true, 0},
    [EFFECT_HEART] = {&HEART, {4, 4}, "012222222222110", true, 0},
    [EFFECT_SPARKLE] = {&SPARKLE, {5, 5}, "012222112211100", false, 0},
    [EFFECT_RED_CONFETTI] = {&CONFETTI, {6, 6}, "012301230123144", false, RED},
    [EFFECT_GOLD_CONFETTI] = {&CONFETTI, {6, 6}, "123012301230244", false, GOLD},
    [EFFECT_BLUE_CONFETTI] = {&CONFETTI, {6, 6}, "230123012301344", false, SKY},
    [EFFECT_PINK_CONFETTI] = {&CONFETTI, {6, 6}, "321032103210244", false, PINK},
};

static Inks effect_inks(Colour colour) {
    return (Inks){{
        ['d'] = TRANSLUCENT(WOOL_2, 170),
        ['D'] = TRANSLUCENT(EARTH_5, 150),
        ['o'] = TRANSLUCENT(WATER_5, 150),
        ['w'] = OPAQUE(WHITE),
        ['y'] = OPAQUE(GOLD),
        ['k'] = OPAQUE(STONE_0),
        ['r'] = OPAQUE(RED),
        ['p'] = OPAQUE(PINK),
        ['C'] = colour_mix(OPAQUE(colour), WHITE, 90),
        ['c'] = OPAQUE(colour),
    }};
}

Canvas paint_effects(void) {
    Canvas sheet = canvas_make(SHEET_WIDTH, EFFECT_COUNT * SPRITE_SIZE);
    for (int32_t row = 0; row < EFFECT_COUNT; row++) {
        const Inks inks = effect_inks(EFFECTS[row].colour);
        for (int32_t column = 0; column < SHEET_FRAMES; column++) {
            Canvas sprite = canvas_make(SPRITE_SIZE, SPRITE_SIZE);
            canvas_draw(&sprite, EFFECTS[row].drawing, EFFECTS[row].frames[column] - '0', &inks,
                        EFFECTS[row].at);
            if (EFFECTS[row].outlined) {
                canvas_outline(&sprite, INK, 190);
            }
            canvas_paste(&sheet, &sprite, (Vec){column * SPRITE_SIZE, row * SPRITE_SIZE}, 1);
            canvas_release(&sprite);
        }
    }
    return sheet;
}
