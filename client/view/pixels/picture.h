// The shipped PNG files, as pixels.
#pragma once

#include <SDL.h>

#include "base/problem.h"
#include "sim/geometry.h"
#include "view/pixels/palette.h"

// An ARGB8888 surface of exactly this size for the caller to free, or NULL.
SDL_Surface *picture_load(const char *shipped_name, Vec size, Problem *problem);

SDL_Surface *picture_copy(SDL_Surface *picture);

// Repaints a copy of a picture, with each tone of UNDYED changed for the same tone of `dyes`. A
// ramp that is left zeroed changes nothing.
void picture_dye(SDL_Surface *copy, const SDL_Surface *picture, const Ramp dyes[DYE_COUNT]);

static inline Colour *picture_row(const SDL_Surface *picture, int32_t y) {
    return (Colour *)picture->pixels + y * (picture->pitch / (int32_t)sizeof(Colour));
}
