// What menus and the HUD draw on. They measure in units that grow with the window, and all that
// they draw is made at the output's own pixel size, so it is sharp at any size and density.
#pragma once

#include "ui/area.h"
#include "ui/fonts.h"
#include "ui/texture_cache.h"

// Whatever the window's shape, this many units fit in it.
enum { CANVAS_LEAST_WIDTH = 760, CANVAS_LEAST_HEIGHT = 540 };

typedef struct {
    SDL_Renderer *renderer; // borrowed
    Fonts fonts;
    TextureCache *cache;
    float scale; // pixels to a unit
    int dot;     // pixels to a dot of the art, which is about a unit and a half
    Area whole;
} Canvas;

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, Problem *problem);

// Safe on a zeroed canvas.
void canvas_close(Canvas *canvas);

// Takes on the output's present size.
void canvas_fit(Canvas *canvas);

int canvas_length(const Canvas *canvas, float units);
float canvas_dots(const Canvas *canvas, int32_t dots); // in units
SDL_Rect canvas_pixels(const Canvas *canvas, Area area);

void canvas_put(const Canvas *canvas, Stamp stamp, SDL_FPoint middle);

// The square nearest in size to an area that shows a sprite with even pixels.
SDL_Rect canvas_sprite_square(const Canvas *canvas, Area area);
