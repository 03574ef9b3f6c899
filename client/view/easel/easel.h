// Draws at places in the world, through one frame's camera and in its light.
#pragma once

#include "view/easel/art.h"

typedef struct {
    const Art *art;
    const Camera *camera;
    const Raster *raster;     // NULL to draw with the renderer
    const Lighting *lighting; // NULL for plain white light
    Micros now;
    Micros outdoors; // moves the wind, the water and the lamps, and stands still in a calm view
} Easel;

// The light on the middle of a cell that is put at a place.
Light easel_light(const Easel *easel, SheetId sheet, Point place);

// Each puts a cell's anchor at the place. A dog or sheep takes no haze and only half of the light's
// colour, so that none hides in mist or in the dark.
void easel_put(const Easel *easel, SheetId sheet, Cell cell, Point place);
void easel_put_animal(const Easel *easel, SheetId sheet, Cell cell, Point place);
void easel_put_lit(const Easel *easel, SheetId sheet, Cell cell, Point place, Light light);

// The opacity is from 0 to 1.
static inline Light faded(Light light, float opacity) {
    return (Light){light.black, TRANSLUCENT(light.white & 0xFFFFFF, 255 * opacity)};
}

// Whether lanterns and windows are lit.
static inline bool easel_has_lamps(const Easel *easel) {
    return easel->lighting != NULL && easel->lighting->sky->lamps;
}

// Blends the colour over a box that is measured from the place.
void easel_fill(const Easel *easel, Point place, Box box, Colour colour);

// Which of `count` frames shows at a time, if each lasts so long.
static inline int32_t beat_at(Micros time, Micros each, int32_t count) {
    return (int32_t)((uint64_t)time / (uint64_t)each % (uint64_t)count);
}
