#include "ui/fonts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/os.h"
#include "ui/runs.h"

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

static TTF_Font *font_for(const Fonts *fonts, const char *text, Script script,
                          Paragraph paragraph) {
    TTF_Font *font = paragraph.plain ? fonts->fallback : fonts->usual;
    bool eastern = false;
    utf8proc_int32_t letter = 0;
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text;
    for (utf8proc_ssize_t read = 0; (read = utf8proc_iterate(at, -1, &letter)) > 0 && letter != 0;
         at += read) {
        if (!TTF_GlyphIsProvided32(fonts->usual, (Uint32)letter)) {
            eastern = eastern || needs_eastern_font(fonts, (Uint32)letter);
            font = eastern ? *fonts->eastern : fonts->fallback;
        }
    }
    TTF_SetFontDirection(font, script == SCRIPT_RIGHTWARD ? TTF_DIRECTION_LTR : TTF_DIRECTION_RTL);
    TTF_SetFontScriptName(font, script == SCRIPT_ARABIC ? "Arab" : "Latn");
    TTF_SetFontSize(font, paragraph.size);
    return font;
}

// A run, with its font at the ready until the next is taken.
typedef struct {
    char text[LINE_CAPACITY];
    const DotFont *dots;
    TTF_Font *outlines; // if there are no dots
    int width;          // with a gap after it, if it has dots
} Piece;

typedef struct {
    const Fonts *fonts;
    Paragraph paragraph;
} Setter;

// A text that only the plain dots can write is in them throughout, and not bold in parts.
static Setter setter_for(const Fonts *fonts, const char *text, Paragraph paragraph) {
    const DotFont *whole = dots_for(text, strlen(text), paragraph.dots);
    paragraph.dots = whole != NULL ? whole : paragraph.dots;
    return (Setter){fonts, paragraph};
}

static Piece take_piece(const Setter *setter, const char **text) {
    const Run run = run_at(*text, setter->paragraph.dots);
    Piece piece = {.dots = run.dots};
    snprintf(piece.text, sizeof piece.text, "%.*s", (int)run.length, *text);
    *text += run.length;
    if (run.dots != NULL) {
        const int gap = **text != '\0';
        piece.width = (dot_font_width(run.dots, piece.text) + gap) * setter->paragraph.zoom;
    } else {
        piece.outlines = font_for(setter->fonts, piece.text, run.script, setter->paragraph);
        TTF_SizeUTF8(piece.outlines, piece.text, &piece.width, NULL);
    }
    return piece;
}

static int width_of(const Setter *setter, const char *text) {
    int width = 0;
    while (*text != '\0') {
        width += take_piece(setter, &text).width;
    }
    return width;
}

int fonts_measure(const Fonts *fonts, const char *text, Paragraph paragraph) {
    const Setter setter = setter_for(fonts, text, paragraph);
    return width_of(&setter, text);
}

// Moves back to the start of a character.
static int whole_characters(const char *text, int length) {
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80) {
        length--;
    }
    return length;
}

// How many bytes of the text fit in a width with `ending` after them.
static int fitting_length(const Setter *setter, const char *text, const char *ending, int width) {
    int fits = 0;
    int too_many = min32((int)strlen(text) + 1, LINE_CAPACITY - (int)sizeof ELLIPSIS);
    // The first try is the whole text, which most often fits.
    for (int length = too_many - 1; length > fits; length = (fits + too_many) / 2) {
        char line[LINE_CAPACITY];
        snprintf(line, sizeof line, "%.*s%s", whole_characters(text, length), text, ending);
        *(width_of(setter, line) <= width ? &fits : &too_many) = length;
    }
    return whole_characters(text, fits);
}

// Copies the next line out of the text and returns what is left.
static const char *take_line(const Setter *setter, const char *text, int width, bool last,
                             char line[LINE_CAPACITY]) {
    int length = fitting_length(setter, text, "", width);
    const bool cut = last && text[length] != '\0';
    if (cut) {
        length = fitting_length(setter, text, ELLIPSIS, width);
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

typedef struct {
    char lines[MAX_LINES][LINE_CAPACITY];
    int count, width;
    bool whole; // no word has been split or left out
} Wrapped;

static Wrapped wrap(const Setter *setter, const char *text, int width, int most) {
    Wrapped wrapped = {.width = 1, .whole = true};
    do {
        char *line = wrapped.lines[wrapped.count];
        const char *rest = take_line(setter, text, width, wrapped.count + 1 == most, line);
        wrapped.width = max32(wrapped.width, width_of(setter, line));
        wrapped.whole =
            wrapped.whole &&
            (*rest == '\0' || (wrapped.count + 1 < most && rest > text && rest[-1] == ' '));
        text = rest;
    } while (++wrapped.count < most && *text != '\0');
    return wrapped;
}

// Centred lines are made as even as they can be, so that no word is left on a line by itself.
static Wrapped wrap_paragraph(const Setter *setter, const char *text) {
    const Paragraph paragraph = setter->paragraph;
    Wrapped best = wrap(setter, text, paragraph.width, clamp32(paragraph.lines, 1, MAX_LINES));
    while (paragraph.align == ALIGN_CENTRE && best.count > 1 && best.whole) {
        const Wrapped narrower = wrap(setter, text, best.width - 1, best.count);
        if (!narrower.whole || narrower.width >= best.width) {
            break;
        }
        best = narrower;
    }
    return best;
}

static void write_piece(const Piece *piece, SDL_Surface *page, SDL_Point pen, int zoom) {
    if (piece->dots != NULL) {
        dot_font_write(piece->dots, piece->text, page, pen, zoom);
        return;
    }
    SDL_Surface *letters =
        TTF_RenderUTF8_Blended(piece->outlines, piece->text, (SDL_Color){255, 255, 255, 255});
    if (letters != NULL) {
        SDL_SetSurfaceBlendMode(letters, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(letters, NULL, page,
                        &(SDL_Rect){.x = pen.x, .y = pen.y - TTF_FontAscent(piece->outlines)});
        SDL_FreeSurface(letters);
    }
}

static void write_line(const Setter *setter, const char *text, SDL_Surface *page, int baseline) {
    const int width = width_of(setter, text);
    const int left = (page->w - width) * (int)setter->paragraph.align / 2;
    const bool leftward = runs_go_leftward(text);
    for (int done = 0; *text != '\0';) {
        const Piece piece = take_piece(setter, &text);
        const SDL_Point pen = {left + (leftward ? width - done - piece.width : done), baseline};
        write_piece(&piece, page, pen, setter->paragraph.zoom);
        done += piece.width;
    }
}

SDL_Surface *fonts_set(const Fonts *fonts, const char *text, Paragraph paragraph) {
    const Setter setter = setter_for(fonts, text, paragraph);
    const Wrapped wrapped = wrap_paragraph(&setter, text);
    const int pitch = line_height(paragraph.size);
    const DotFont *dots = setter.paragraph.dots;
    const int capital =
        dots != NULL ? dots->capital_height * paragraph.zoom : paragraph.size * 3 / 4;
    const int margin = dots != NULL ? paragraph.zoom : 0; // for dots that are large for their line
    SDL_Surface *page = SDL_CreateRGBSurfaceWithFormat(
        0, wrapped.width, wrapped.count * pitch + 2 * margin, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < wrapped.count; i++) {
        // Capitals sit in the middle of the line.
        write_line(&setter, wrapped.lines[i], page, margin + i * pitch + (pitch + capital) / 2);
    }
    return page;
}
