// What panels, buttons and plates are made of. Each stretches to any size.
#pragma once

#include "ui/canvas.h"

typedef enum {
    SKIN_PANEL, // paper in a wooden frame
    SKIN_PLANK,
    SKIN_POST,
    SKIN_FRAME, // round a picture, with nothing inside
    SKIN_LAWN,  // framed grass, for an animal to stand on
    SKIN_BUTTON,
    SKIN_GOLD_BUTTON,
    SKIN_WELL,
    SKIN_FIELD,
    SKIN_KEY_CAP,
    SKIN_PLATE, // dark, for the HUD
    SKIN_COUNT,
} Skin;

// Returns the face: what lies inside its edges.
Area draw_skin(const Canvas *canvas, Area area, Skin skin, float opacity);
