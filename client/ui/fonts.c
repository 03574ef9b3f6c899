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

// One or the other.
typedef struct {
    const DotFont *dots;
    int zoom;
    TTF_Font *outlines;
} Face;

static Face face_for(const Fonts *fonts, const char *text, Paragraph paragraph) {
    if (paragraph.dots != NULL && dot_font_has_all(paragraph.dots, text)) {
        return (Face){paragraph.dots, .zoom = paragraph.zoom};
    }
    return (Face){.outlines = font_for(fonts, text, paragraph.size, paragraph.plain)};
}

static int width_of(Face face, const char *text) {
    int width = 0;
    if (face.dots != NULL) {
        width = dot_font_width(face.dots, text) * face.zoom;
    } else {
        TTF_SizeUTF8(face.outlines, text, &width, NULL);
    }
    return width;
}

int fonts_measure(const Fonts *fonts, const char *text, size_t length, Paragraph paragraph) {
    char part[LINE_CAPACITY];
    snprintf(part, sizeof part, "%.*s", (int)length, text);
    return width_of(face_for(fonts, text, paragraph), part);
}

// Moves back to the start of a character.
static int whole_characters(const char *text, int length) {
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80) {
        length--;
    }
    return length;
}

// How many bytes of the text fit in a width with `ending` after them.
static int fitting_length(Face face, const char *text, const char *ending, int width) {
    int fits = 0;
    int too_many = min32((int)strlen(text) + 1, LINE_CAPACITY - (int)sizeof ELLIPSIS);
    // The first try is the whole text, which most often fits.
    for (int length = too_many - 1; length > fits; length = (fits + too_many) / 2) {
        char line[LINE_CAPACITY];
        snprintf(line, sizeof line, "%.*s%s", whole_characters(text, length), text, ending);
        *(width_of(face, line) <= width ? &fits : &too_many) = length;
    }
    return whole_characters(text, fits);
}

// Copies the next line out of the text and returns what is left.
static const char *take_line(Face face, const char *text, int width, bool last,
                             char line[LINE_CAPACITY]) {
    int length = fitting_length(face, text, "", width);
    const bool cut = last && text[length] != '\0';
    if (cut) {
        length = fitting_length(face, text, ELLIPSIS, width);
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

static void write_line(Face face, const char *text, SDL_Surface *page, SDL_Point pen) {
    if (face.dots != NULL) {
        dot_font_write(face.dots, text, page, pen, face.zoom);
        return;
    }
    SDL_Surface *line =
        TTF_RenderUTF8_Blended(face.outlines, text, (SDL_Color){255, 255, 255, 255});
    if (line != NULL) {
        SDL_SetSurfaceBlendMode(line, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(line, NULL, page,
                        &(SDL_Rect){.x = pen.x, .y = pen.y - TTF_FontAscent(face.outlines)});
        SDL_FreeSurface(line);
    }
}

SDL_Surface *fonts_set(const Fonts *fonts, const char *text, Paragraph paragraph) {
    const Face face = face_for(fonts, text, paragraph);
    const int most = clamp32(paragraph.lines, 1, MAX_LINES);
    char lines[MAX_LINES][LINE_CAPACITY];
    int count = 0;
    int width = 1;
    do {
        text = take_line(face, text, paragraph.width, count + 1 == most, lines[count]);
        width = max32(width, width_of(face, lines[count]));
    } while (++count < most && *text != '\0');

    const int pitch = line_height(paragraph.size);
    const int capital =
        face.dots != NULL ? face.dots->capital_height * face.zoom : paragraph.size * 3 / 4;
    const int baseline = (pitch + capital) / 2; // capitals sit in the middle
    // With a margin above and below, for dots that are large for their line.
    SDL_Surface *page = SDL_CreateRGBSurfaceWithFormat(0, width, count * pitch + 2 * face.zoom, 32,
                                                       SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < count; i++) {
        const int left = (width - width_of(face, lines[i])) * (int)paragraph.align / 2;
        write_line(face, lines[i], page, (SDL_Point){left, face.zoom + i * pitch + baseline});
    }
    return page;
}
