// Text on a canvas. It never leaves its area: it wraps while there is room, then ends in "…".
#pragma once

#include "ui/canvas.h"

typedef struct {
    float size;
    SDL_Color colour;
    Align align;
    bool plain;  // see Paragraph
    bool shadow; // for light text on wood or over the field
} TextStyle;

// Midway between the area's top and bottom.
void draw_text(const Canvas *canvas, const char *text, Area area, TextStyle style);

// With every digit the same width, so that a running clock stands still. ASCII only.
void draw_digits(const Canvas *canvas, const char *text, Area area, TextStyle style);
float digits_width(const Canvas *canvas, const char *text, float size);

// The width and height that the text would take in this much room.
SDL_FPoint text_extent(const Canvas *canvas, const char *text, float size, float width,
                       float height);

// On one line. It keeps no picture of the text.
float text_width(const Canvas *canvas, const char *text, TextStyle style);
