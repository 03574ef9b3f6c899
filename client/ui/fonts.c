#include "ui/fonts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/os.h"

enum { MAX_LINES = 12, LINE_CAPACITY = 512 };

#define ELLIPSIS "…"

static TTF_Font *open_font(const char *name, Problem *problem) {
    const Path path = os_shipped_path(name);
    TTF_Font *font = TTF_OpenFont(path.text, 16);
    if (font == NULL) {
        problem_set(problem, "cannot read the font %s: %s", path.text, TTF_GetError());
    } else {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font;
}

bool fonts_open(Fonts *fonts, Problem *problem) {
    TTF_Init();
    *fonts = (Fonts){open_font("fonts/Comfortaa-Bold.ttf", problem),
                     open_font("fonts/DejaVuSans.ttf", problem), allocate(1, sizeof(TTF_Font *))};
    if (fonts->usual == NULL || fonts->fallback == NULL) {
        fonts_close(fonts);
        return false;
    }
    return true;
}

void fonts_close(Fonts *fonts) {
    TTF_CloseFont(fonts->usual);
    TTF_CloseFont(fonts->fallback);
    TTF_CloseFont(*fonts->eastern);
    free((void *)fonts->eastern);
    TTF_Quit();
}

static bool needs_eastern_font(const Fonts *fonts, Uint32 letter) {
    if (TTF_GlyphIsProvided32(fonts->fallback, letter)) {
        return false;
    }
    if (*fonts->eastern == NULL) {
        *fonts->eastern = open_font("fonts/wqy-microhei.ttc", &(Problem){""});
    }
    return *fonts->eastern != NULL && TTF_GlyphIsProvided32(*fonts->eastern, letter);
}

// The first letter with a direction of its own decides which way the text runs.
static TTF_Font *font_for(const Fonts *fonts, const char *text, int size, bool plain) {
    TTF_Font *font = plain ? fonts->fallback : fonts->usual;
    bool eastern = false;
    int direction = 0;
    utf8proc_int32_t letter = 0;
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text;
    for (utf8proc_ssize_t read = 0; (read = utf8proc_iterate(at, -1, &letter)) > 0 && letter != 0;
         at += read) {
        if (!TTF_GlyphIsProvided32(fonts->usual, (Uint32)letter)) {
            eastern = eastern || needs_eastern_font(fonts, (Uint32)letter);
            font = eastern ? *fonts->eastern : fonts->fallback;
        }
        const int own = utf8proc_get_property(letter)->bidi_class;
        if (direction == 0 && (own == UTF8PROC_BIDI_CLASS_L || own == UTF8PROC_BIDI_CLASS_R ||
                               own == UTF8PROC_BIDI_CLASS_AL)) {
            direction = own;
        }
    }
    const bool arabic = direction == UTF8PROC_BIDI_CLASS_AL;
    const bool leftward = arabic || direction == UTF8PROC_BIDI_CLASS_R;
    TTF_SetFontDirection(font, leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, arabic ? "Arab" : "Latn");
    TTF_SetFontSize(font, size);
    return font;
}

static int width_of(TTF_Font *font, const char *text) {
    int width = 0;
    TTF_SizeUTF8(font, text, &width, NULL);
    return width;
}

int fonts_measure_plain(const Fonts *fonts, const char *text, int size) {
    return width_of(font_for(fonts, text, size, true), text);
}

// Moves back to the start of a character.
static int whole_characters(const char *text, int length) {
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80) {
        length--;
    }
    return length;
}

// How many bytes of the text fit in a width with `ending` after them.
static int fitting_length(TTF_Font *font, const char *text, const char *ending, int width) {
    int fits = 0;
    int too_many = min32((int)strlen(text) + 1, LINE_CAPACITY - (int)sizeof ELLIPSIS);
    // The first try is the whole text, which most often fits.
    for (int length = too_many - 1; length > fits; length = (fits + too_many) / 2) {
        char line[LINE_CAPACITY];
        snprintf(line, sizeof line, "%.*s%s", whole_characters(text, length), text, ending);
        *(width_of(font, line) <= width ? &fits : &too_many) = length;
    }
    return whole_characters(text, fits);
}

// Copies the next line out of the text and returns what is left.
static const char *take_line(TTF_Font *font, const char *text, int width, bool last,
                             char line[LINE_CAPACITY]) {
    int length = fitting_length(font, text, "", width);
    const bool cut = last && text[length] != '\0';
    if (cut) {
        length = fitting_length(font, text, ELLIPSIS, width);
    } else if (text[length] != '\0') {
        int space = length;
        while (space > 0 && text[space] != ' ') {
            space--;
        }
        length = space > 0 ? space : length;
    }
    snprintf(line, LINE_CAPACITY, "%.*s%s", length, text, cut ? ELLIPSIS : "");
    return text + length + strspn(text + length, " ");
}

SDL_Surface *fonts_set(const Fonts *fonts, const char *text, Paragraph paragraph) {
    TTF_Font *font = font_for(fonts, text, paragraph.size, paragraph.plain);
    const int most = clamp32(paragraph.lines, 1, MAX_LINES);
    char lines[MAX_LINES][LINE_CAPACITY];
    int count = 0;
    int width = 1;
    do {
        text = take_line(font, text, paragraph.width, count + 1 == most, lines[count]);
        width = max32(width, width_of(font, lines[count]));
    } while (++count < most && *text != '\0');

    const int pitch = line_height(paragraph.size);
    const int baseline = (pitch + paragraph.size * 3 / 4) / 2; // capitals sit in the middle
    SDL_Surface *page =
        SDL_CreateRGBSurfaceWithFormat(0, width, count * pitch, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < count; i++) {
        SDL_Surface *line = TTF_RenderUTF8_Blended(font, lines[i], (SDL_Color){255, 255, 255, 255});
        if (line != NULL) {
            SDL_Rect place = {.x = (width - line->w) * (int)paragraph.align / 2,
                              .y = i * pitch + baseline - TTF_FontAscent(font)};
            SDL_SetSurfaceBlendMode(line, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(line, NULL, page, &place);
            SDL_FreeSurface(line);
        }
    }
    return page;
}
