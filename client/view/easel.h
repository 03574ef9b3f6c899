// Draws at places in the world, through one frame's camera and in its light.
#pragma once

#include "view/art.h"

typedef struct {
    const Art *art;
    const Camera *camera;
    const Raster *raster;     // NULL to draw with the renderer
    const Lighting *lighting; // NULL for plain white light
    Micros now;
} Easel;

// The tint that the light at a place gives to what stands there.
Colour easel_light(const Easel *easel, Point place);

// Each puts a cell's anchor at the place. The first two tint it by the light on its middle, and an
// animal less deeply, so that none hides in the dark.
void easel_put(const Easel *easel, SheetId sheet, Cell cell, Point place);
void easel_put_animal(const Easel *easel, SheetId sheet, Cell cell, Point place);
void easel_put_tinted(const Easel *easel, SheetId sheet, Cell cell, Point place, Colour tint);

// Whether lanterns and windows are lit.
static inline bool easel_has_lamps(const Easel *easel) {
    return easel->lighting != NULL && easel->lighting->sky->lamps;
}

// Blends the colour over a box that is measured from the place.
void easel_fill(const Easel *easel, Point place, Box box, Colour colour);

// Which of `count` frames shows now, if each lasts so long.
static inline int32_t easel_beat(const Easel *easel, Micros each, int32_t count) {
    return (int32_t)((uint64_t)(easel->now / each) % (uint64_t)count);
}

static inline Point point_at(Vec pixel) {
    return (Point){(float)pixel.x, (float)pixel.y};
}

static inline Point moved(Point point, float dx, float dy) {
    return (Point){point.x + dx, point.y + dy};
}
