#include "ui/dot_font.h"

#include <utf8proc.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/sketch.h"

enum { LETTER_GAP = 1 };

// One with a drop hangs below its letter, and the rest stand over it.
static const Glyph ACCENTS[] = {
    {0x300, 0, "#. .#"}, {0x301, 0, ".# #."},     {0x302, 0, ".#. #.#"}, {0x303, 0, ".#.# #.#."},
    {0x304, 0, "###"},   {0x306, 0, "#..# .##."}, {0x307, 0, "#"},       {0x308, 0, "#.#"},
    {0x30A, 0, "## ##"}, {0x30C, 0, "#.# .#."},   {0x327, 2, ".# ##"},   {0x328, 2, "#. ##"},
};

typedef struct {
    const Glyph *glyph;  // NULL if the font cannot write it
    const Glyph *accent; // NULL for none
} Letter;

static const Glyph *find(const Glyph *glyphs, size_t count, int32_t letter) {
    for (const Glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        if (glyph->letter == letter) {
            return glyph;
        }
    }
    return NULL;
}

// Cyrillic letters that look just like Latin ones share their glyphs.
static int32_t twin_of(int32_t letter) {
    static const uint32_t cyrillic[] = U"АВЕІКМНОРСТХаеіорсух";
    static const char latin[] = "ABEIKMHOPCTXaeiopcyx";
    for (size_t i = 0; latin[i] != '\0'; i++) {
        if (cyrillic[i] == (uint32_t)letter) {
            return latin[i];
        }
    }
    return letter;
}

// Moves the text on by one letter.
static Letter take_letter(const DotFont *font, const char **text) {
    utf8proc_int32_t code = 0;
    *text += max64(utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &code), 1);
    utf8proc_int32_t parts[2] = {0};
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(code, parts, 2, UTF8PROC_DECOMPOSE, NULL);
    const Glyph *accent = count == 2 ? find(ACCENTS, COUNT_OF(ACCENTS), parts[1]) : NULL;
    if (count != 1 && accent == NULL) {
        return (Letter){0};
    }
    const int32_t base = twin_of(parts[0]);
    return (Letter){
        find(font->glyphs, font->count, base == 'i' && accent != NULL ? (int32_t)U'ı' : base),
        accent};
}

bool dot_font_has_all(const DotFont *font, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        if (take_letter(font, &text).glyph == NULL) {
            return false;
        }
    }
    return true;
}

int32_t dot_font_width(const DotFont *font, const char *text) {
    int32_t width = 0;
    while (*text != '\0') {
        const Glyph *glyph = take_letter(font, &text).glyph;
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
        const Letter letter = take_letter(font, &text);
        if (letter.glyph == NULL) {
            continue;
        }
        const Vec size = sketch_size(letter.glyph->sketch);
        write_glyph(letter.glyph, page, pen, zoom);
        if (letter.accent != NULL) {
            const Vec off = {(size.x + 1 - sketch_size(letter.accent->sketch).x) / 2,
                             letter.accent->drop > 0 ? 0 : letter.glyph->drop - size.y - 1};
            write_glyph(letter.accent, page,
                        (SDL_Point){pen.x + off.x * zoom, pen.y + off.y * zoom}, zoom);
        }
        pen.x += (size.x + LETTER_GAP) * zoom;
    }
}
