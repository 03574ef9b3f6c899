// Builds an animal's frames from parts.
#pragma once

#include "canvas.h"
#include "view/pixels/art_layout.h"

enum { MAX_PARTS = 4, SHEET_FACINGS = SHEET_FRAMES / FACING_FRAMES };

typedef struct {
    const Drawing *drawing;    // one frame, or one for each of the pose's
    Vec at;                    // in the sprite
    int8_t bob[FACING_FRAMES]; // how far it sinks in each frame
} Part;

// A standing frame and four moving ones. Later parts cover earlier ones.
typedef struct {
    Part parts[MAX_PARTS];
} Pose;

// A row of the sheet: facing up, left and down.
typedef struct {
    Pose poses[SHEET_FACINGS];
} PoseRow;

// Paints one cell of a row, with its outline and shadow.
void paint_pose(Canvas *canvas, const PoseRow *poses, int32_t column, const Inks *inks, bool young);

extern const PoseRow DOG_POSES[DOG_ROWS];
extern const PoseRow SHEEP_POSES[SHEEP_ROWS];
