// The things that an author places on a map's object layers.
#pragma once

#include "level/tiled_palette.h"

typedef struct {
    double x, y;
} Point;

// Where a layer's objects land: (position + offset) × scale is in the game's pixels.
typedef struct {
    Point offset, scale;
} LayerFrame;

bool tiled_read_objects(const json_t *layer, LayerFrame frame, const Palette *palette, Level *level,
                        Problem *problem);
