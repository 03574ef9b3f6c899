// A tile of a timber bridge: planks, with a handrail along each side and a truss on the south face.
#include "materials.h"
#include "pictures.h"
#include "view/space/noise.h"

// clang-format off
static const Drawing HANDRAIL = {{
    "......1111......",
    "1111115541111111",
    "5555554432555555",
    "3333334321333333",
    "0000004321000000",
    "......4321......",
    "2222224321222222",
    "0000003210000000",
    "______0000______",
}};
static const Drawing HANDRAIL_AWAY = {{
    "1530_", "1530_", "1530_", "1530_", "1530_", "1111_", "5541_", "4430_",
    "3210_", "3210_", "1530_", "1530_", "1530_", "1530_", "1530_", "1530_",
}};
static const Drawing TRUSS = {{
    "3333333333333333",
    "2222222c22222222",
    "1111111111111111",
    "021__________120",
    ".021________120.",
    "..021......120..",
    "...021....120...",
    "2222222222222222",
    "0000000000000000",
}};
// clang-format on

static bool is_edge(Cell cell, Facing side) {
    return (cell.column >> side & 1) != 0;
}

static Colour plank(int32_t along, int32_t across) {
    if (along % 4 == 3) {
        return TONE(WOOD, 2);
    }
    const uint32_t grain = scatter(along, (across + along * 5) / 4, 3) % 9;
    const Colour board = colour_mix(TONE(WOOD, 3), EARTH_4, 70 + scatter(along / 4, 0, 4) % 180);
    return grain == 0 ? colour_mix(board, EARTH_2, 90)
                      : colour_mix(board, EARTH_5, along % 4 == 0 ? 90 : 0);
}

// Shadows darken the planks that they fall on.
static void overlay(Canvas *canvas, const Drawing *drawing, Vec at) {
    Canvas piece = canvas_make(canvas->width, canvas->height);
    canvas_draw(&piece, drawing, 0, &MATERIALS, at);
    for (int32_t i = 0; i < piece.width * piece.height; i++) {
        if (piece.pixels[i] == MATERIALS.of['_'] && canvas->pixels[i] != 0) {
            piece.pixels[i] = colour_shaded(canvas->pixels[i], 70);
        }
    }
    canvas_merge(canvas, &piece, (Vec){0, 0});
}

void paint_bridge(Canvas *canvas, Cell cell) {
    const int32_t top = SHEETS[SHEET_BRIDGE].anchor.y;
    const bool across = cell.row == RUNS_ACROSS;
    for (int32_t y = 0; y < TILE_SIZE; y++) {
        for (int32_t x = 0; x < TILE_SIZE; x++) {
            const bool rim = (x == 0 && is_edge(cell, FACING_LEFT)) ||
                             (x == TILE_SIZE - 1 && is_edge(cell, FACING_RIGHT)) ||
                             (y == 0 && is_edge(cell, FACING_UP));
            const Colour deck = across ? plank(x, y) : plank(y, x);
            canvas_set(canvas, x, top + y, rim ? TONE(WOOD, 1) : deck);
        }
    }
    if (across && is_edge(cell, FACING_UP)) {
        overlay(canvas, &HANDRAIL, (Vec){0, top - 6});
    }
    if (across && is_edge(cell, FACING_DOWN)) {
        overlay(canvas, &HANDRAIL, (Vec){0, top + 6});
        overlay(canvas, &TRUSS, (Vec){0, top + TILE_SIZE - 1});
    }
    if (!across && is_edge(cell, FACING_LEFT)) {
        overlay(canvas, &HANDRAIL_AWAY, (Vec){0, top});
    }
    if (!across && is_edge(cell, FACING_RIGHT)) {
        overlay(canvas, &HANDRAIL_AWAY, (Vec){TILE_SIZE - 4, top});
    }
    if (!across && is_edge(cell, FACING_DOWN)) {
        canvas_fill(canvas, (Box){0, top + TILE_SIZE - 1, TILE_SIZE, 2}, TONE(WOOD, 1));
    }
}
