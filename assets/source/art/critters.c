// The small creatures that live round the edges of the game. All face left.
#include "materials.h"
#include "pictures.h"

// clang-format off
static const Drawing DUCK = {{
    "..jg....... ..jg....... ........... ..jg.......",
    ".jkjj...... .jkjj...... ..jg....... .jkjj......",
    "yyjjj...... yyjjj...... .jkjj...... yyjjj......",
    "..ww.....w. ..ww....... yyjjj....w. ..ww.......",
    ".22ddeddkw. .22ddeddkww .2wwdeddkw. .22ddeddkww",
    ".21cdoccb.. .21cdoccb.. .21cdoccb.. .21cdoccb..",
}};
static const Drawing WAKE = {{
    "............... ~.............~",
    ".~...........~~ .~...........~.",
    "..~~~~~~.~~~~.. ..~~.~~~~~~.~..",
}};
static const Drawing HEN = {{
    "..r........ ..r........ ........... ...........",
    ".r33....11. .r33....11. ........11. ........11.",
    "y3k3...321. y3k3...321. .......321. .......321.",
    ".r3343332.. .r3343332.. ..r343332.. ...343332..",
    "..3432232.. ..3432232.. .r3432232.. .r3432232..",
    "...22221... ...22221... y3k32221... r3332221...",
    "....y.y.... ...y..y.... .r..y.y.... .k3.y.y....",
    "........... ........... ........... .y.........",
}};
static const Drawing RABBIT = {{
    "..3.3...... ........... ........... ...........",
    "..4.3...... ........... ........... ...........",
    "..433...... ...43...... ........... ...........",
    ".4k33...... ..433...... .....ww.... ...........",
    ".533333.... .433333.... ....3ww2... ...........",
    "..543332w.. 4k343332w.. ....33322.. ...........",
    "..533222w.. 53533222w.. ....33222.. ...........",
    "..4.4321... ..4.4321... ........... ...........",
}};
static const Drawing SPARROW = {{
    "....... ....... ...2.2. .......",
    ".22.... ....... ...221. .......",
    "y4k2..1 .....21 .22321. .22221.",
    ".53221. .22321. y4k3221 y4k2211",
    "..542.. 4k254.. ..54... ..2221.",
    "....... y...... ....... ...2.2.",
}};
static const Drawing BURROW = {{
    "...33322...",
    "..3000002..",
    ".30kkkk021.",
    ".3400002431",
    "..4.3343.3.",
}};
// clang-format on

void paint_critter(Canvas *canvas, Cell cell) {
    static const Drawing *const drawings[CRITTER_COUNT] = {[CRITTER_DUCK] = &DUCK,
                                                           [CRITTER_HEN] = &HEN,
                                                           [CRITTER_RABBIT] = &RABBIT,
                                                           [CRITTER_SPARROW] = &SPARROW};
    Canvas body = canvas_make(canvas->width, canvas->height);
    canvas_draw(&body, drawings[cell.row], cell.column, &MATERIALS, (Vec){2, 3});
    canvas_outline(&body, INK, 150);
    if (cell.row == CRITTER_RABBIT) {
        canvas_draw(canvas, &BURROW, 0, &MATERIALS, (Vec){3, 8});
    } else if (cell.row == CRITTER_DUCK) {
        canvas_draw(canvas, &WAKE, cell.column, &MATERIALS, (Vec){0, 8});
    } else if (cell.row == CRITTER_HEN) {
        canvas_shadow(canvas, (Box){3, 9, 9, 4});
    }
    canvas_merge(canvas, &body, (Vec){0, 0});
}
