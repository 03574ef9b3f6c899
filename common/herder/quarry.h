// Which sheep a Pasture dog should go after: the one that has farthest to go, of those that no
// other dog is better placed for. It asks nothing of the others, so they may as well be people.
#pragma once

#include "herder/lore.h"

enum { QUARRY_NONE = -2, QUARRY_OUT_OF_VIEW = -1 };

typedef struct {
    int32_t sheep; // an id, or one of the above
    Vec spot;      // pixels
    Breed breed;
} Quarry;

// It leans toward the present quarry, so that the dog does not dither.
Quarry choose_quarry(const Sight *sight, const Lore *lore, Quarry present);
