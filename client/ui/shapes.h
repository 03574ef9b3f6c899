// Smooth-edged shapes on a canvas.
#pragma once

#include "ui/canvas.h"

// A radius of half the shorter side, or more, makes a pill.
void draw_rounded(const Canvas *canvas, Area area, float radius, SDL_Color colour);

void draw_dot(const Canvas *canvas, SDL_FPoint middle, float diameter, SDL_Color colour);

// A face above a darker lip, like a key: what buttons and panels are made of. Returns the face.
Area draw_slab(const Canvas *canvas, Area area, float radius, SDL_Color face, SDL_Color lip);

// A pill that is filled from the left by a share from 0 to 1.
void draw_meter(const Canvas *canvas, Area area, float share, SDL_Color fill, SDL_Color track);

void draw_arrowhead(const Canvas *canvas, SDL_FPoint middle, float size, int32_t heading,
                    SDL_Color colour);

// A disc that is drawn out to a point on one side.
void draw_pin(const Canvas *canvas, SDL_FPoint middle, float diameter, int32_t heading,
              SDL_Color colour);

// The colour at the area's left edge, thinning to nothing at its right.
void draw_shade(const Canvas *canvas, Area area, SDL_Color colour);
