// The loaded pictures and the painted ground, which the views of one window share.
#pragma once

#include "view/ground/patch_ring.h"
#include "view/light/lighting.h"
#include "view/pixels/sheet.h"

typedef struct {
    int32_t users;
    SDL_Renderer *renderer;
    bool software;     // there is no graphics card
    Raster raster;     // so the whole field is drawn here
    SDL_Texture *land; // or else only the ground, here
    const Country *country;
    PatchRing *ring;
    Veils veils;
    Sheet *sheets[SHEET_COUNT];
} Art;

// It begins with one user. NULL if a picture cannot be loaded.
Art *art_load(SDL_Renderer *renderer, Problem *problem);
Art *art_share(Art *art);

// Dyes plants and rocks to suit a country. It costs nothing if that has not changed.
void art_adopt(Art *art, const Country *country);

// The last user's call frees it.
void art_release(Art *art);
