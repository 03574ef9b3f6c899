// Which gates and brambles stand between sheep and their fold, as far as the minimap tells. Every
// dog sees the same minimap, so they agree on it without a word.
#pragma once

#include "herder/sight.h"

// For each cell of the minimap, the gates and brambles that a sheep there is soon to reach.
typedef struct {
    ThingSet ahead[OVERVIEW_SIDE][OVERVIEW_SIDE];
} Approaches;

void approaches_survey(Approaches *approaches, const Level *level, const Terrain *terrain);

// Those that loose sheep are nearing.
ThingSet barriers_neared(const Approaches *approaches, const Overview *overview);

// The gates with plates that a dog should be holding open, for sheep or for another dog that is
// waiting. Someone must be left to drive, so with too few dogs it leaves out those nearest home.
ThingSet gates_to_hold(const Sight *sight, ThingSet neared);
