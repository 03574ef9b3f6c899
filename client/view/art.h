// The loaded pictures and the painted ground, which the views of one window share.
#pragma once

#include "view/land.h"
#include "view/sheet.h"

typedef struct {
    int32_t users;
    SDL_Renderer *renderer;
    Land *land;
    Sheet *sheets[SHEET_COUNT];
} Art;

// It begins with one user. NULL if a picture cannot be loaded.
Art *art_load(SDL_Renderer *renderer, Problem *problem);
Art *art_share(Art *art);

// The last user's call frees it.
void art_release(Art *art);
