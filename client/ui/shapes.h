// Flat shapes on a canvas, with edges that step a dot at a time.
#pragma once

#include "base/micros.h"
#include "ui/canvas.h"

// A radius of half the shorter side, or more, makes a pill.
void draw_rounded(const Canvas *canvas, Area area, float radius, SDL_Color colour);

void draw_dot(const Canvas *canvas, SDL_FPoint middle, float diameter, SDL_Color colour);

// A bar that is filled from the left by a share from 0 to 1.
void draw_meter(const Canvas *canvas, Area area, float share, SDL_Color fill, SDL_Color track);

// A disc that is drawn out to a point on one side, with a dark outline.
void draw_pin(const Canvas *canvas, SDL_FPoint middle, float diameter, int32_t heading,
              SDL_Color colour);

// Four corners just outside an area, like a cursor.
void draw_brackets(const Canvas *canvas, Area area, SDL_Color colour);

// Darkens the whole canvas, less and less as a new picture ages. False once it has no more to do.
bool draw_dawn(const Canvas *canvas, Micros age);
