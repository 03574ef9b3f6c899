// A sprite sheet, ready to draw.
#pragma once

#include <SDL.h>

#include "base/problem.h"
#include "view/art_layout.h"

// A tint multiplies a cell's colours and opacity. This one leaves them as they are.
#define UNTINTED OPAQUE(0xFFFFFF)

typedef struct Sheet Sheet;

Sheet *sheet_load(SDL_Renderer *renderer, const SheetLayout *layout, Problem *problem);
void sheet_destroy(Sheet *sheet);

// Puts the cell's anchor at an output pixel.
void sheet_draw(Sheet *sheet, Cell cell, Vec at, int32_t scale, Colour tint);
