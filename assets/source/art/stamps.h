// The stamps that are modelled rather than drawn. Each paints one variant on a blank square canvas.
#pragma once

#include "canvas.h"

void paint_post(Canvas *canvas, int32_t variant);
void paint_wall(Canvas *canvas, int32_t variant);
void paint_store(Canvas *canvas, int32_t variant);
void paint_rail(Canvas *canvas, int32_t variant);
void paint_bush(Canvas *canvas, int32_t variant);
void paint_tree(Canvas *canvas, int32_t variant);
void paint_pine(Canvas *canvas, int32_t variant);
void paint_rock(Canvas *canvas, int32_t variant);
void paint_boulder(Canvas *canvas, int32_t variant);

// How squarely the sun strikes a ball, at a point given in radii from its middle: -1 to 1.
static inline float sunlight(float x, float y) {
    return -0.45F * x - 0.7F * y + 0.45F * (1 - x * x - y * y);
}
