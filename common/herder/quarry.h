// Which sheep a Pasture dog should go after: the one that has farthest to go, of those that no
// other dog is better placed for. It asks nothing of the others, so they may as well be people.
#pragma once

#include "herder/walks.h"

enum { QUARRY_NONE = -2, QUARRY_OUT_OF_VIEW = -1 };

typedef struct {
    int32_t sheep; // an id, or one of the above
    Vec spot;      // pixels
    Breed breed;
} Quarry;

// What the dog has found out about the field. It begins zeroed.
typedef struct {
    ThingSet shut_gates;
    Walks reach; // from where it was when those gates last changed; none while all are open
    // For each cell of the minimap, a bit for each breed that was there when it last looked.
    uint8_t breeds[OVERVIEW_SIDE][OVERVIEW_SIDE];
    Breed turn; // the one to take home first
    int32_t penned, stalled; // the count in the folds, and for how many steps it has stood
} Lore;

// Call it once a step.
void lore_step(Lore *lore, const Sight *sight);

void lore_release(Lore *lore);

// It leans toward the present quarry, so that the dog does not dither.
Quarry choose_quarry(const Sight *sight, Lore *lore, Quarry present);
