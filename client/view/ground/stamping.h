// Presses stamps into a patch.
#pragma once

#include "view/ground/patch.h"
#include "view/pixels/art_layout.h"

typedef struct {
    Stamp stamp;
    int32_t variant;
    Vec middle; // in the patch
} Placed;

// Later ones cover earlier ones. They cast shadows that fall this far, unless it is zero. In the
// second patch, plants lean before the wind.
void press_stamps(Patch *still, Patch *blown, const SDL_Surface *stamps, const Placed *placed,
                  int32_t count, Vec fall);
