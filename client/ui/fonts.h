// Sets text in the game's own dots. A word that they cannot write, or a window too small for them,
// gets Comfortaa; then DejaVu Sans; and for Chinese, Japanese or Korean, WenQuanYi Micro Hei. All
// in pixels.
#pragma once

#include <SDL_ttf.h>

#include "base/problem.h"
#include "ui/dot_font.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    TTF_Font *usual, *fallback;
    TTF_Font **eastern; // a place for the large font, which is empty until some text needs it
} Fonts;

typedef struct {
    const DotFont *dots; // NULL to do without
    int zoom;            // pixels to one of its dots
    int size;            // of the other fonts
    bool plain;          // never Comfortaa, for text that must be read exactly
    int width, lines;    // the most that the text may take
    Align align;
} Paragraph;

bool fonts_open(Fonts *fonts, Problem *problem);
void fonts_close(Fonts *fonts);

static inline int line_height(int size) {
    return size * 27 / 20;
}

// On one line.
int fonts_measure(const Fonts *fonts, const char *text, Paragraph paragraph);

// White letters, wrapped between words and ended with an ellipsis if they do not all fit.
SDL_Surface *fonts_set(const Fonts *fonts, const char *text, Paragraph paragraph);
