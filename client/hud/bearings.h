// Where the things are that a player needs pointing to, in world pixels.
#pragma once

#include <SDL.h>

#include "netplay/scene.h"

enum { MOST_STRAYS = 3, MOST_FOLDS = 16 };

// Those of one breed. A fold of an odd shape may take more than one box.
typedef struct {
    int32_t count;
    Box boxes[MOST_FOLDS];
} Folds;

void find_folds(const Level *level, Folds folds[BREED_COUNT]);

// The nearest of them. False if there are none, or one is in plain sight.
bool find_unseen_fold(const Folds *folds, SDL_FRect sight, Point *middle);

// The near side of each of the nearest flocks that are wholly out of sight. One sheep may be a
// flock. Returns how many places there are.
int32_t find_strays(const Scene *scene, SDL_FRect sight, Point strays[MOST_STRAYS]);
