// Sets text in Comfortaa; in DejaVu Sans if it has letters that Comfortaa lacks; and in WenQuanYi
// Micro Hei if it has Chinese, Japanese or Korean. All in pixels.
#pragma once

#include <SDL_ttf.h>

#include "base/problem.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    TTF_Font *usual, *fallback;
    TTF_Font **eastern; // a place for the large font, which is empty until some text needs it
} Fonts;

typedef struct {
    int size;
    int width, lines; // the most that the text may take
    Align align;
    bool plain; // in DejaVu Sans whatever its letters, for text that must be read exactly
} Paragraph;

bool fonts_open(Fonts *fonts, Problem *problem);
void fonts_close(Fonts *fonts);

static inline int line_height(int size) {
    return size * 29 / 20;
}

// Of plain text on one line.
int fonts_measure_plain(const Fonts *fonts, const char *text, int size);

// White letters, wrapped between words and ended with an ellipsis if they do not all fit.
SDL_Surface *fonts_set(const Fonts *fonts, const char *text, Paragraph paragraph);
