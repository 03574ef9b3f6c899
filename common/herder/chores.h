// The jobs that come before herding: a wolf to see off, a plate to stand on, a bramble to bark
// down. Each falls to the dog with the shortest walk to it, or in time to the next if that one does
// not go, so the others may as well be people.
#pragma once

#include "herder/barriers.h"

enum { CHORE_STEPS = 10 }; // between choices

typedef struct {
    int32_t neglect; // steps
    int32_t nearest; // the shortest walk to it that another dog had at the last look, in tiles
} Watched;

typedef struct {
    Approaches approaches;
    int32_t thing; // the present chore, or NO_THING
    Watched watched[MAX_THINGS];
} Chores;

void chores_begin(Chores *chores, const Level *level, const Terrain *terrain);

// Sets `thing`.
void chores_choose(Chores *chores, const Sight *sight);
