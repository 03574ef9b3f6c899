#include "pose_sheet.h"

static Canvas paint_frame(const Pose *pose, int32_t frame, const Inks *inks, Box shadow) {
    Canvas sprite = canvas_make(SPRITE_SIZE, SPRITE_SIZE);
    for (int32_t i = 0; i < MAX_PARTS && pose->parts[i].drawing != NULL; i++) {
        const Part *part = &pose->parts[i];
        canvas_draw(&sprite, part->drawing, frame, inks,
                    (Vec){part->at.x, part->at.y + part->bob[frame]});
    }
    canvas_outline(&sprite, INK, 200);
    canvas_shadow(&sprite, shadow);
    return sprite;
}

void paint_pose_row(Canvas *sheet, int32_t row, const PoseRow *poses, const Inks *inks) {
    static const Box shadows[SHEET_FACINGS] = {{2, 10, 12, 5}, {1, 10, 14, 5}, {2, 10, 12, 5}};
    for (int32_t column = 0; column < SHEET_FRAMES; column++) {
        const int32_t facing = column / FACING_FRAMES;
        Canvas sprite =
            paint_frame(&poses->poses[facing], column % FACING_FRAMES, inks, shadows[facing]);
        canvas_paste(sheet, &sprite, (Vec){column * SPRITE_SIZE, row * SPRITE_SIZE}, 1);
        canvas_release(&sprite);
    }
}
