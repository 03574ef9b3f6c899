// Where the things are that a player needs pointing to, in world pixels.
#pragma once

#include <SDL.h>

#include "netplay/scene.h"

enum { MOST_STRAYS = 3 };

// The fold tile nearest the middle of them all: a level may have several folds.
Point find_fold(const Level *level);

// The near side of each of the nearest flocks that are wholly out of sight. One sheep may be a
// flock. Returns how many places there are.
int32_t find_strays(const Scene *scene, SDL_FRect sight, Point strays[MOST_STRAYS]);
