#include "ui/dot_font.h"

#include <utf8proc.h>

#include "base/numbers.h"
#include "ui/sketch.h"

enum { LETTER_GAP = 1 };

// Moves the text on by one letter. NULL if the font lacks it.
static const Glyph *take_glyph(const DotFont *font, const char **text) {
    utf8proc_int32_t letter = 0;
    *text += max64(utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &letter), 1);
    for (const Glyph *glyph = font->glyphs; glyph < font->glyphs + font->count; glyph++) {
        if (glyph->letter == letter) {
            return glyph;
        }
    }
    return NULL;
}

bool dot_font_has_all(const DotFont *font, const char *text) {
    while (*text != '\0') {
        if (take_glyph(font, &text) == NULL) {
            return false;
        }
    }
    return true;
}

int32_t dot_font_width(const DotFont *font, const char *text) {
    int32_t width = 0;
    while (*text != '\0') {
        const Glyph *glyph = take_glyph(font, &text);
        width += glyph != NULL ? sketch_size(glyph->sketch).x + LETTER_GAP : 0;
    }
    return max32(width - LETTER_GAP, 0);
}

static void write_glyph(const Glyph *glyph, SDL_Surface *page, SDL_Point pen, int zoom) {
    const Vec size = sketch_size(glyph->sketch);
    const int top = pen.y + (glyph->drop - size.y) * zoom;
    for (Vec dot = {0, 0}; dot.y < size.y; dot.y++) {
        for (dot.x = 0; dot.x < size.x; dot.x++) {
            if (sketch_at(glyph->sketch, size, dot) != '.') {
                SDL_FillRect(page,
                             &(SDL_Rect){pen.x + dot.x * zoom, top + dot.y * zoom, zoom, zoom},
                             UINT32_MAX);
            }
        }
    }
}

void dot_font_write(const DotFont *font, const char *text, SDL_Surface *page, SDL_Point pen,
                    int zoom) {
    while (*text != '\0') {
        const Glyph *glyph = take_glyph(font, &text);
        if (glyph != NULL) {
            write_glyph(glyph, page, pen, zoom);
            pen.x += (sketch_size(glyph->sketch).x + LETTER_GAP) * zoom;
        }
    }
}
