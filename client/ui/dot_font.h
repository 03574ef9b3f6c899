// The game's own two typefaces, which are drawn dot by dot like the rest of its art.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    int32_t letter;
    int32_t drop; // rows below the baseline; fewer than none for a mark that floats
    const char *sketch;
} Glyph;

// Made of dots, in which all of it is measured.
typedef struct {
    const Glyph *glyphs;
    size_t count;
    int32_t capital_height;
} DotFont;

extern const DotFont PLAIN_DOTS, BOLD_DOTS;

bool dot_font_has_all(const DotFont *font, const char *text, size_t length);

// These two pass over letters that the font lacks.
int32_t dot_font_width(const DotFont *font, const char *text);

// In white, from a point on the baseline, with dots of `zoom` pixels.
void dot_font_write(const DotFont *font, const char *text, SDL_Surface *page, SDL_Point pen,
                    int zoom);
