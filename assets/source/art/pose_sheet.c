#include "pose_sheet.h"

void paint_pose(Canvas *canvas, const PoseRow *poses, int32_t column, const Inks *inks) {
    const int32_t facing = column / FACING_FRAMES;
    const int32_t frame = column % FACING_FRAMES;
    const Pose *pose = &poses->poses[facing];
    for (int32_t i = 0; i < MAX_PARTS && pose->parts[i].drawing != NULL; i++) {
        const Part *part = &pose->parts[i];
        canvas_draw(canvas, part->drawing, frame, inks,
                    (Vec){part->at.x, part->at.y + part->bob[frame]});
    }
    canvas_outline(canvas, INK, 200);
    const int32_t inset = (canvas->width - SPRITE_SIZE) / 2;
    const Box end_on = {inset + 2, canvas->height - 5, 12, 5};
    const Box side_on = {1 + inset / 2, canvas->height - 5, 14 + inset, 5};
    canvas_shadow(canvas, facing == 1 ? side_on : end_on);
}
