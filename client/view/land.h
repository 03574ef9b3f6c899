// Draws the ground and what is rooted in it, under moving light.
#pragma once

#include <SDL.h>

#include "base/problem.h"
#include "view/night.h"

typedef struct Land Land;

Land *land_create(SDL_Renderer *renderer, Problem *problem);
void land_destroy(Land *land);

// Covers the whole output. The level may differ from one call to the next. By day `night` is NULL.
void land_draw(Land *land, const Level *level, const Camera *camera, const Night *night,
               Micros now);
