// Writes the game's PNG files.
#include <stdio.h>

#include "base/files.h"
#include "base/options.h"
#include "pictures.h"

static void (*const CELL_PAINTERS[SHEET_COUNT])(Canvas *, Cell) = {
    [SHEET_DOG] = paint_dog,
    [SHEET_RIM] = paint_rim,
    [SHEET_SHEEP] = paint_sheep,
    [SHEET_WOLF] = paint_wolf,
    [SHEET_EFFECTS] = paint_effect,
    [SHEET_TREE] = paint_lone_tree,
    [SHEET_BOULDER] = paint_lone_boulder,
    [SHEET_BARN] = paint_barn,
    [SHEET_CAVE] = paint_cave,
    [SHEET_BRIDGE] = paint_bridge,
    [SHEET_GATE] = paint_gate,
    [SHEET_GATEPOST] = paint_gatepost,
    [SHEET_PLATE] = paint_plate,
    [SHEET_EMBLEM] = paint_emblem,
    [SHEET_BRAMBLE] = paint_bramble,
    [SHEET_CART] = paint_cart,
    [SHEET_LANTERN] = paint_lantern,
    [SHEET_SIGNBOARD] = paint_signboard,
    [SHEET_MARKER] = paint_marker,
    [SHEET_CRITTERS] = paint_critter,
    [SHEET_POLE] = paint_pole,
    [SHEET_BUNTING] = paint_bunting,
};

static Canvas paint_sheet(SheetId id) {
    const SheetLayout *layout = &SHEETS[id];
    Canvas sheet = canvas_make(sheet_size(layout).x, sheet_size(layout).y);
    for (int32_t i = 0; i < layout->rows * layout->columns; i++) {
        const Cell cell = {i / layout->columns, i % layout->columns, false};
        Canvas piece = canvas_make(layout->cell.x, layout->cell.y);
        CELL_PAINTERS[id](&piece, cell);
        canvas_merge(&sheet, &piece, (Vec){cell.column * piece.width, cell.row * piece.height});
    }
    return sheet;
}

// Releases the canvas.
static bool save(Canvas canvas, const char *assets, const char *folder, const char *name) {
    Problem problem;
    const bool saved =
        canvas_save(&canvas, path_format("%s/%s/%s.png", assets, folder, name).text, &problem);
    canvas_release(&canvas);
    if (!saved) {
        fprintf(stderr, "make-art: %s\n", problem.text);
    }
    return saved;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: make-art ASSETS_FOLDER\n", stderr);
        return STATUS_USAGE;
    }
    bool saved = save(paint_icon(), argv[1], "sprites", "icon") &&
                 save(paint_stamps(), argv[1], "tiles", "scenery") &&
                 save(paint_veils(), argv[1], "tiles", "veils");
    for (SheetId id = 0; saved && id < SHEET_COUNT; id++) {
        saved = save(paint_sheet(id), argv[1], "sprites", SHEETS[id].name);
    }
    return saved ? STATUS_DONE : STATUS_FAILED;
}
