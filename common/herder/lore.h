// What a Pasture dog remembers of the field: where gates keep it from going, which breed it saw
// where, and which one the dogs are taking home.
#pragma once

#include "herder/walks.h"

// Begins zeroed.
typedef struct {
    ThingSet shut_gates;
    Walks reach; // from where it was when those gates last changed; none while all are open
    // For each cell of the minimap, a bit for each breed that was there when it last looked.
    uint8_t breeds[OVERVIEW_SIDE][OVERVIEW_SIDE];
    Breed turn;              // the one to take home first
    int32_t penned, stalled; // the count in the folds, and for how many steps it has stood
} Lore;

// Call it once a step.
void lore_learn(Lore *lore, const Sight *sight);

void lore_release(Lore *lore);

// Whether shut gates keep the dog from a spot.
static inline bool lore_shut_out(const Lore *lore, Vec spot) {
    return lore->shut_gates != 0 && walk_length(&lore->reach, spot) == WALK_UNREACHABLE;
}

// The breed to go after in a cell of the minimap: `guess`, if it has not looked there.
Breed lore_breed_in(const Lore *lore, Vec cell, Breed guess);
