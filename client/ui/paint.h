// Pictures that are painted a dot at a time when they are first needed, and then kept.
#pragma once

#include "sim/geometry.h"
#include "ui/canvas.h"

typedef struct {
    SDL_Color (*colour_at)(const void *subject, Vec dot);
    const void *subject;
    Vec size; // in dots
    int zoom; // pixels to a dot
} Painting;

// For the caller to free.
SDL_Surface *paint_surface(Painting painting);

// The words tell the subject from any other. The stamp lasts until the next one is painted.
__attribute__((format(printf, 3, 4))) Stamp paint_stamp(const Canvas *canvas, Painting painting,
                                                        const char *format, ...);

// Repeats a part of a stamp until it fills a box.
void stamp_tile(const Canvas *canvas, Stamp stamp, SDL_Rect part, SDL_Rect box);

// The colour that a letter stands for in icons and skins. Clear for any other.
SDL_Color paint_pot(char letter);

// From 0 to 255, and always the same for one dot.
uint32_t paint_speckle(Vec dot);
