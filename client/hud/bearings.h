// Where the things are that a player needs pointing to, in world pixels.
#pragma once

#include <SDL.h>

#include "netplay/scene.h"

enum { MOST_STRAYS = 4 };

// The fold tile nearest the middle of them all: a level may have several folds.
Point find_fold(const Level *level);

// Beyond each side of the view, the nearest loose sheep that are no part of a flock in sight.
// Returns how many places there are.
int32_t find_strays(const Scene *scene, SDL_FRect sight, Point strays[MOST_STRAYS]);
