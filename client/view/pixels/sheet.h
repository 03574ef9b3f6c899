// A sprite sheet, ready to draw.
#pragma once

#include <SDL.h>

#include "base/problem.h"
#include "view/pixels/art_layout.h"
#include "view/pixels/raster.h"

typedef struct Sheet Sheet;

Sheet *sheet_load(SDL_Renderer *renderer, const SheetLayout *layout, Problem *problem);
void sheet_destroy(Sheet *sheet);

void sheet_dye(Sheet *sheet, const Ramp dyes[DYE_COUNT]);

// Puts the cell's anchor at an output pixel: of the raster, or with none of the renderer.
void sheet_draw(Sheet *sheet, const Raster *raster, Cell cell, Vec at, int32_t scale, Light light);
