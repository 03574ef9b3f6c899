// A sprite sheet, ready to draw.
#pragma once

#include <SDL.h>

#include "base/problem.h"

enum { MAX_ZOOM = 4 }; // keeps the texture of a flock within 2048 pixels a side

typedef struct {
    int32_t row, column;
    bool mirrored;
} Cell;

// The software renderer is several times slower when it flips or scales, so the texture holds
// each cell and its mirror image, and can hold them enlarged. That renderer also waits on memory,
// so for it the cells are stacked in one column, which keeps each one's pixels together.
typedef struct {
    SDL_Renderer *renderer;
    SDL_Surface *picture;
    SDL_Texture *textures[MAX_ZOOM]; // by zoom, from 1; each is made when first wanted
    int32_t zoom;                    // of the one in use
    int32_t columns;                 // of cells in the texture
} Sheet;

// Release the sheet whether or not this succeeds.
bool sheet_load(Sheet *sheet, SDL_Renderer *renderer, const char *shipped_name, int32_t rows,
                Problem *problem);
void sheet_release(Sheet *sheet);

// Makes drawing at this scale fast. Any scale looks the same with or without it.
void sheet_prepare(Sheet *sheet, int32_t scale);

void sheet_draw(const Sheet *sheet, Cell cell, SDL_Rect where);
