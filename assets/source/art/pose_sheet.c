#include "pose_sheet.h"

static bool row_has(const Canvas *canvas, int32_t y, Colour colour) {
    for (int32_t x = 0; x < canvas->width; x++) {
        if (canvas_get(canvas, x, y) == colour) {
            return true;
        }
    }
    return false;
}

// Closes up two columns and a row of the body, which leaves the head large.
static void make_young(Canvas *canvas, bool side_on, Colour eyes) {
    const Vec columns = side_on ? (Vec){8, 12} : (Vec){3, 11};
    const int32_t row = row_has(canvas, 10, eyes) ? 7 : 10;
    Canvas young = canvas_make(canvas->width, canvas->height);
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            if (x != columns.x && x != columns.y && y != row) {
                canvas_set(&young, x + (x < columns.x) - (x > columns.y), y + (y < row),
                           canvas_get(canvas, x, y));
            }
        }
    }
    canvas_release(canvas);
    *canvas = young;
}

void paint_pose(Canvas *canvas, const PoseRow *poses, int32_t column, const Inks *inks,
                bool young) {
    const int32_t facing = column / FACING_FRAMES;
    const int32_t frame = column % FACING_FRAMES;
    const Pose *pose = &poses->poses[facing];
    for (int32_t i = 0; i < MAX_PARTS && pose->parts[i].drawing != NULL; i++) {
        const Part *part = &pose->parts[i];
        canvas_draw(canvas, part->drawing, frame, inks,
                    (Vec){part->at.x, part->at.y + part->bob[frame]});
    }
    if (young) {
        make_young(canvas, facing == 1, inks->of['e']);
    }
    canvas_outline(canvas, INK, 200);
    const int32_t inset = (canvas->width - SPRITE_SIZE) / 2;
    const Box end_on = {inset + 2, canvas->height - 5, 12, 5};
    const Box side_on = {1 + inset / 2, canvas->height - 5, 14 + inset, 5};
    canvas_shadow(canvas, box_grown(facing == 1 ? side_on : end_on, young ? -1 : 0, 0));
}
