// What points the way: the emblems of gates and plates, lanterns, signboards, bunting and markers.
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
static const Drawing BUNTING = {{
    "........ ........ ........ ...C.... ...CC... ...C....",
    "........ ........ ........ ...CCC.. ...CCCc. ...CC.cc",
    ".CCCCc.. .CCCCc.. .CCCCc.. ...Cccc. ...Ccccc ...Ccccd",
    ".Ccccd.. .Ccccc.. ..Cccc.. ...cccd. ...cdd.. ...ccd..",
    "..ccd... ..Cccd.. ..ccccd. ...ddd.. ...d.... ...dd...",
    "..ccd... ...ccd.. ....cdd. ........ ........ ........",
    "...d.... .....d.. ........ ........ ........ ........",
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

static Inks tones_of(Colour colour) {
    return (Inks){{['C'] = colour_mix(colour, WHITE, 100),
                   ['c'] = colour,
                   ['d'] = colour_mix(colour, INK, 56)}};
}

void paint_bunting(Canvas *canvas, Cell cell) {
    static const Colour colours[] = {RED, GOLD, SKY, WHITE};
    const Inks inks = tones_of(OPAQUE(colours[cell.row]));
    canvas_draw(canvas, &BUNTING, cell.column, &inks,
                (Vec){cell.column < 3 ? 0 : 1, cell.column < 3 ? 2 : 1});
    canvas_outline(canvas, INK, 130);
}

void paint_pole(Canvas *canvas, Cell cell) {
    (void)cell;
    canvas_fill(canvas, (Box){2, 3, 3, 25}, TONE(WOOD, 2));
    canvas_fill(canvas, (Box){2, 3, 2, 25}, TONE(WOOD, 3));
    canvas_fill(canvas, (Box){2, 3, 1, 22}, TONE(WOOD, 5));
    canvas_fill(canvas, (Box){2, 1, 3, 3}, OPAQUE(STRAW_1));
    canvas_fill(canvas, (Box){2, 1, 2, 2}, OPAQUE(GOLD));
    canvas_outline(canvas, EARTH_0, 220);
}

void paint_emblem(Canvas *canvas, Cell cell) {
    const Inks inks = tones_of(emblem_colour(cell.column));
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
