// What points the way: the emblems of gates and plates, lanterns, signboards and markers.
#include "materials.h"
#include "pictures.h"

// clang-format off
static const Drawing EMBLEM_SHAPES = {{
    "..CCC.. ...C... ...C... .CC.Cc. ..CCc.. ..CCc.. ...C... CCCCCCc CC...Cc",
    ".C...c. ...C... ...C... CCCcccc .CCc... ..Ccc.. ..CCc.. Ccccccd CCc.ccd",
    ".C...c. CCCcccc ..CCc.. Ccccccd CCc.... CCCcccc .CCccc. Cc...cd .Ccccd.",
    "CCCcccc .Ccccd. ..Ccc.. Ccccccd Ccc.... Ccccccd CCccccd Cc...cd ..ccc..",
    "Ccc.ccd ..ccd.. .Ccccd. .ccccd. Cccc..d cdcccdd .ccccd. Cc...cd .Ccccd.",
    "Ccc.ccd .cd.cd. .Ccccd. ..ccd.. .cccccd ..ccd.. ..ccd.. Ccccccd Ccd.ccd",
    "cdddddd .d...d. Ccddddd ...d... ..ddd.. ..cdd.. ...d... cdddddd cd...dd",
}};
static const Drawing LANTERN = {{
    "...0... ...0... ...0... ...0...",
    "..101.. ..101.. ..101.. ..101..",
    ".11100. .11100. .11100. .11100.",
    "1111000 1111000 1111000 1111000",
    ".1yTy0. .1Tyy0. .1yyy0. .1yyT0.",
    ".1TwT0. .1wTy0. .1yTy0. .1yTw0.",
    ".1TwT0. .1TwT0. .1TwT0. .1TwT0.",
    ".1yTy0. .1yTy0. .1yTy0. .1yTy0.",
    ".11000. .11000. .11000. .11000.",
    "..100.. ..100.. ..100.. ..100..",
}};
static const Drawing PIN = {{
    "...wwwww...",
    ".wwwwwwwww.",
    ".wwwwkkwwv.",
    "wwwwwkkwwvv",
    "wwwwwkkwwvv",
    "wwwwwkkwwvv",
    "wwwwwwwwwvu",
    ".wwwwkkwvu.",
    ".vwwwkkvvu.",
    "..vvwwvvu..",
    "...vvvvu...",
    "....vvu....",
    ".....u.....",
}};
static const Drawing FLAG = {{
    "w.......... w.......... w.......... w..........",
    "bwww....... bww........ bw..ww..... bwwww......",
    "bwwwwvv.... bwwvvww.... bwvvwwww... bwwwwwv....",
    "bwwwwvvww.. bwwvvwwww.. bwvvwwwwvv. bwwwwwvvv..",
    "bwwwwvvwwww bwwvvwwwwvv bwvvwwwwvvw bwwwwwvvvww",
    "bwwwwvvww.. bwwvvwwww.. bwvvww..... bwwwwwvvvw.",
    "bvvvvuu.... bvvuuvv.... bvuu....... bvvvv.uu...",
    "bvv........ bvvu....... bv......... bv.........",
    "b.......... b.......... b.......... b..........",
    "b.......... b.......... b.......... b..........",
    "b.......... b.......... b.......... b..........",
    "b.......... b.......... b.......... b..........",
    "b.......... b.......... b.......... b..........",
    "b.......... b.......... b.......... b..........",
    "a.......... a.......... a.......... a..........",
}};
// clang-format on

void paint_emblem(Canvas *canvas, Cell cell) {
    const Colour colour = emblem_colour(cell.column);
    const Inks inks = {{['C'] = colour_mix(colour, WHITE, 100),
                        ['c'] = colour,
                        ['d'] = colour_mix(colour, INK, 56)}};
    canvas_draw(canvas, &EMBLEM_SHAPES, cell.column, &inks, (Vec){2, 2});
    canvas_outline(canvas, INK, 220);
}

void paint_lantern(Canvas *canvas, Cell cell) {
    canvas_draw(canvas, &LANTERN, cell.column, &MATERIALS, (Vec){1, 2});
}

// It is blank: the game pins a sheep to it.
void paint_signboard(Canvas *canvas, Cell cell) {
    (void)cell;
    canvas_fill(canvas, (Box){10, 18, 3, 10}, TONE(WOOD, 2));
    canvas_fill(canvas, (Box){10, 22, 1, 6}, TONE(WOOD, 4));
    canvas_fill(canvas, (Box){1, 1, 21, 19}, TONE(WOOD, 2));
    canvas_fill(canvas, (Box){1, 1, 20, 18}, TONE(WOOD, 4));
    canvas_fill(canvas, (Box){3, 3, 17, 15}, OPAQUE(WATER_4));
    canvas_fill(canvas, (Box){3, 14, 17, 4}, OPAQUE(GRASS_4));
    canvas_outline(canvas, EARTH_0, 230);
    canvas_cast_shadow(canvas, (Vec){2, 2});
}

void paint_marker(Canvas *canvas, Cell cell) {
    static const int32_t bounce[RUNNING_FRAMES] = {1, 2, 4, 2};
    if (cell.row == MARKER_PIN) {
        canvas_draw(canvas, &PIN, 0, &MATERIALS, (Vec){6, bounce[cell.column] + 1});
    } else {
        canvas_draw(canvas, &FLAG, cell.column, &MATERIALS, (Vec){11, 5});
    }
    canvas_outline(canvas, INK, 220);
    canvas_shadow(canvas, (Box){8, 18, 8, 4});
}
