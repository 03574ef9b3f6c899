// A picture the size of the viewport, put together by the processor. It stands in for SDL's
// software renderer, which is several times slower at enlarging, tinting and blending.
#pragma once

#include <SDL.h>

#include "sim/geometry.h"
#include "view/pixels/palette.h"

// Begins zeroed.
typedef struct {
    SDL_Texture *texture;
    Vec capacity, size;
    Colour *pixels; // between raster_begin and raster_show
    int32_t stride;
} Raster;

// A sprite made ready for a raster: mirrored and widened already, with its alpha multiplied in.
typedef struct Cutout Cutout;

// The caller frees it.
Cutout *cutout_make(const SDL_Surface *picture, SDL_Rect part, int32_t scale, bool mirrored);

// False if there is no memory for a picture of this size.
bool raster_begin(Raster *raster, SDL_Renderer *renderer, Vec size);
void raster_show(Raster *raster, SDL_Renderer *renderer);
void raster_release(Raster *raster);

// Covers the whole width with a row of pixels, each a square of `scale` a side. The first has its
// top left at `at`, less than a square above and to the left of the raster.
void raster_enlarge_row(const Raster *raster, const Colour *row, Vec at, int32_t scale);

// Each blends, and leaves out what is off the raster.
void raster_paste(const Raster *raster, const Cutout *cutout, Vec at, Light light);
void raster_fill(const Raster *raster, Box box, Colour colour);
