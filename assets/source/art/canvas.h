// Pixels to paint on, and pixel art written as text.
#pragma once

#include <stddef.h>

#include "base/memory.h"
#include "base/problem.h"
#include "sim/geometry.h"
#include "view/pixels/palette.h"

typedef struct {
    int32_t width, height;
    Colour *pixels;
} Canvas;

// The colour that each letter stands for. A letter with none, such as '.', paints nothing.
typedef struct {
    Colour of[128];
} Inks;

enum { MAX_DRAWING_ROWS = 24 };

// One letter to a pixel. Several frames stand side by side with a space between.
typedef struct {
    const char *rows[MAX_DRAWING_ROWS + 1];
} Drawing;

// It begins transparent.
Canvas canvas_make(int32_t width, int32_t height);
void canvas_release(Canvas *canvas);
bool canvas_save(const Canvas *canvas, const char *path, Problem *problem);

// Off the canvas, reading gives transparency and writing does nothing.
Colour canvas_get(const Canvas *canvas, int32_t x, int32_t y);
void canvas_set(Canvas *canvas, int32_t x, int32_t y, Colour colour);

// Frames past the drawing's last begin again from its first.
void canvas_draw(Canvas *canvas, const Drawing *drawing, int32_t frame, const Inks *inks, Vec at);

// Copies all but the transparent pixels, each as a square of `zoom` a side.
void canvas_paste(Canvas *canvas, const Canvas *piece, Vec at, int32_t zoom);

// Pastes a piece and releases it.
void canvas_merge(Canvas *canvas, Canvas *piece, Vec at);

void canvas_fill(Canvas *canvas, Box box, Colour colour);

// A tone from a ramp that runs from dark to light. One past either end gives that end.
#define TONE(ramp, tone) OPAQUE((ramp)[clamp32((tone), 0, COUNT_OF(ramp) - 1)])

// A colour for strokes too thin to take an outline. Outlining makes it opaque.
#define UNLINED(rgb) TRANSLUCENT(rgb, 0xFE)

// Lines everything opaque with a darker tone of its own colour: `ink` mixed in by `share` of 256.
void canvas_outline(Canvas *canvas, Colour ink, uint32_t share);

// Draws a line round what is opaque in a figure, on a canvas that is a pixel larger on every side.
void canvas_rim(Canvas *canvas, const Canvas *figure, Colour colour);

// Lays a soft oval shadow under what is already there.
void canvas_shadow(Canvas *canvas, Box oval);

// Lays the silhouette of what is already there under it, as a shadow that falls this far.
void canvas_cast_shadow(Canvas *canvas, Vec fall);
