// A gate is a row of white pales that sink into a stone sill, between two piers. Its plate
// is a flagstone in a wooden frame.
#include "materials.h"
#include "pictures.h"

enum { PALE_HEIGHT = 16 };

// clang-format off
static const Drawing PALES = {{
    ".a...a...a...a..",
    "awa.awa.awa.awa.",
    "wwuawwuawwuawwua",
    "wvuawvuawvuawvua",
    "wvuawvuawvuawvua",
    "3333333333333333",
    "1e111e111e111e11",
    "uuuauuuauuuauuua",
    "wvuawvuawvuawvua",
    "wvuawvuawvuawvua",
    "wvuawvuawvuawvua",
    "3333333333333333",
    "1e111e111e111e11",
    "uuuauuuauuuauuua",
    "wvuawvuawvuawvua",
    "vuuavuuavuuavuua",
}};
static const Drawing PALE = {{
    "...aa...",
    "..awwa..",
    ".awwvua.",
    "a3wvvu1a",
    "a3wvvu1a",
    "a333111a",
    ".awvvua.",
    ".awvvua.",
    ".a3311a.",
    ".awvvua.",
    ".avuuua.",
}};
static const Drawing SILL = {{
    "dedddddbedddddcb",
    "aaaaaaaaaaaaaaaa",
    "ddeddcbdddedddcb",
    "cccccbbccccccbbb",
}};
static const Drawing SILL_AWAY = {{
    "edddaaddcb", "edddaadccb", "ddddaadccb", "cccbaacbbb",
}};
static const Drawing PIER = {{
    "..eeeeeeeeed..",
    ".eeeeedeeeddc.",
    "eeedeeeeeddddc",
    "dddddddddccccb",
    ".aaaaaaaaaaaa.",
    ".dbbbbbbbbbbb.",
    ".dbaaaaaaaaab.",
    ".dbaaaaaaaaab.",
    ".dbaaaaaaaaab.",
    ".cbaaaaaaaaab.",
    ".dbaaaaaaaaab.",
    ".dbaaaaaaaaab.",
    ".dbaaaaaaaaab.",
    ".cbaaaaaaaaab.",
    ".dbaaaaaaaaab.",
    ".dddddcdddccb.",
    ".ddcccbddcccb.",
    ".bbbbbbbbbbbb.",
    ".dddbdddcbccb.",
    ".Gdcbdccgbcgb.",
    "gGgcbcccGgbggb",
}};
// clang-format on

// Draws only as much as still stands above the ground line.
static void draw_sunk(Canvas *canvas, const Drawing *drawing, Vec foot, int32_t height) {
    Canvas above = canvas_make(canvas->width, foot.y);
    canvas_draw(&above, drawing, 0, &MATERIALS, (Vec){foot.x, foot.y - height});
    canvas_merge(canvas, &above, (Vec){0, 0});
}

void paint_gate(Canvas *canvas, Cell cell) {
    const int32_t top = SHEETS[SHEET_GATE].anchor.y;
    const int32_t standing = GATE_FRAMES - 1 - cell.column;
    const int32_t height = PALE_HEIGHT * standing / (GATE_FRAMES - 1);
    if (cell.row == RUNS_ACROSS) {
        canvas_draw(canvas, &SILL, 0, &MATERIALS, (Vec){0, top + 11});
        canvas_fill(canvas, (Box){0, top + 15, TILE_SIZE, 1}, MATERIALS.of['_']);
        draw_sunk(canvas, &PALES, (Vec){0, top + 13}, height);
        return;
    }
    for (int32_t y = top; y < top + TILE_SIZE; y += 4) {
        canvas_draw(canvas, &SILL_AWAY, 0, &MATERIALS, (Vec){3, y});
        canvas_fill(canvas, (Box){13, y, standing / 3 + 1, 4}, MATERIALS.of['_']);
    }
    for (int32_t y = top + 8; y <= top + TILE_SIZE; y += 8) {
        draw_sunk(canvas, &PALE, (Vec){4, y}, height * 11 / PALE_HEIGHT);
    }
}

void paint_gatepost(Canvas *canvas, Cell cell) {
    (void)cell;
    canvas_draw(canvas, &PIER, 0, &MATERIALS, (Vec){1, 1});
    canvas_outline(canvas, STONE_0, 240);
    canvas_cast_shadow(canvas, (Vec){3, 3});
}

// Lit along its top and left, with the corners knocked off.
static void slab(Canvas *canvas, Box box, Colour lit, Colour face, Colour shaded) {
    canvas_fill(canvas, (Box){box.x + 1, box.y, box.width - 2, box.height}, shaded);
    canvas_fill(canvas, (Box){box.x, box.y + 1, box.width, box.height - 2}, shaded);
    canvas_fill(canvas, (Box){box.x + 1, box.y, box.width - 2, 1}, lit);
    canvas_fill(canvas, (Box){box.x, box.y + 1, 1, box.height - 2}, lit);
    canvas_fill(canvas, (Box){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, face);
}

void paint_plate(Canvas *canvas, Cell cell) {
    const bool pressed = cell.column != 0;
    slab(canvas, (Box){2, 2, 24, 24}, TONE(WOOD, 5), TONE(WOOD, 3), TONE(WOOD, 1));
    canvas_fill(canvas, (Box){4, 5, 20, 19}, pressed ? OPAQUE(GOLD) : TONE(WOOD, 0));
    if (pressed) {
        slab(canvas, (Box){5, 6, 18, 17}, TONE(STONE, 1), TONE(STONE, 2), TONE(STONE, 3));
    } else {
        slab(canvas, (Box){5, 8, 18, 15}, TONE(STONE, 2), TONE(STONE, 1), TONE(STONE, 1));
        slab(canvas, (Box){5, 3, 18, 17}, OPAQUE(WHITE), TONE(STONE, 4), TONE(STONE, 3));
    }
    canvas_outline(canvas, EARTH_0, 220);
    canvas_cast_shadow(canvas, (Vec){1, 1});
}
