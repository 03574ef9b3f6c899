#include "ui/lettering.h"

#include <ctype.h>
#include <stdio.h>

#include "base/numbers.h"
#include "ui/theme.h"

// The larger sizes are the bold face with larger dots. Dots of one pixel would be too small to
// read.
static Paragraph paragraph_for(const Canvas *canvas, Area room, TextStyle style) {
    const int size = max32(canvas_length(canvas, style.size), 1);
    const DotFont *dots = style.size < TEXT_BOLD ? &PLAIN_DOTS : &BOLD_DOTS;
    const int zoom = max32((int)((float)canvas->dot * style.size / TEXT_BOLD + 0.3F), canvas->dot);
    return (Paragraph){.dots = canvas->dot > 1 ? dots : NULL,
                       .zoom = zoom,
                       .size = size,
                       .plain = style.plain,
                       .width = canvas_length(canvas, room.w),
                       .lines = canvas_length(canvas, room.h) / line_height(size),
                       .align = style.align};
}

static Stamp lettered(const Canvas *canvas, const char *text, Area room, TextStyle style) {
    const Paragraph paragraph = paragraph_for(canvas, room, style);
    char key[sizeof(Problem) + 64];
    snprintf(key, sizeof key, "text %.0f %d %d %d %d %d %d %s", (double)style.size, paragraph.size,
             paragraph.zoom, paragraph.width, paragraph.lines, (int)paragraph.align,
             paragraph.plain, text);
    const Stamp stamp = texture_cache_find(canvas->cache, key);
    return stamp.texture != NULL
               ? stamp
               : texture_cache_add(canvas->cache, key, fonts_set(&canvas->fonts, text, paragraph));
}

static void tint(const Canvas *canvas, Stamp stamp, SDL_Rect where, SDL_Color colour) {
    SDL_SetTextureColorMod(stamp.texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(stamp.texture, colour.a);
    SDL_RenderCopy(canvas->renderer, stamp.texture, NULL, &where);
}

static void place(const Canvas *canvas, Stamp stamp, SDL_Rect room, TextStyle style) {
    const SDL_Rect where = {room.x + (room.w - stamp.width) * (int)style.align / 2,
                            room.y + (room.h - stamp.height) / 2, stamp.width, stamp.height};
    if (style.shadow) {
        SDL_Rect below = where;
        below.y += paragraph_for(canvas, (Area){0}, style).zoom;
        tint(canvas, stamp, below, faded(INK, (float)style.colour.a / SDL_ALPHA_OPAQUE));
    }
    tint(canvas, stamp, where, style.colour);
}

void draw_text(const Canvas *canvas, const char *text, Area area, TextStyle style) {
    place(canvas, lettered(canvas, text, area, style), canvas_pixels(canvas, area), style);
}

static int cell_width(const Canvas *canvas, char character, float size) {
    const Paragraph paragraph = paragraph_for(canvas, (Area){0}, (TextStyle){.size = size});
    const bool digit = isdigit((unsigned char)character);
    if (paragraph.dots != NULL) {
        return (dot_font_width(paragraph.dots, digit ? "0" : ",") + 1) * paragraph.zoom;
    }
    return canvas_length(canvas, size * (digit ? 0.62F : 0.3F));
}

float digits_width(const Canvas *canvas, const char *text, float size) {
    int width = 0;
    for (const char *at = text; *at != '\0'; at++) {
        width += cell_width(canvas, *at, size);
    }
    return (float)width / canvas->scale;
}

void draw_digits(const Canvas *canvas, const char *text, Area area, TextStyle style) {
    area.x += (area.w - digits_width(canvas, text, style.size)) * (float)style.align / 2;
    SDL_Rect cell = canvas_pixels(canvas, area);
    style.align = ALIGN_CENTRE;
    for (const char *at = text; *at != '\0'; at++) {
        const char character[] = {*at, '\0'};
        cell.w = cell_width(canvas, *at, style.size);
        place(canvas, lettered(canvas, character, (Area){.w = 2 * style.size}, style), cell, style);
        cell.x += cell.w;
    }
}

SDL_FPoint text_extent(const Canvas *canvas, const char *text, float size, float width,
                       float height) {
    const Stamp stamp =
        lettered(canvas, text, (Area){0, 0, width, height}, (TextStyle){.size = size});
    return (SDL_FPoint){(float)stamp.width / canvas->scale, (float)stamp.height / canvas->scale};
}

float text_width(const Canvas *canvas, const char *text, TextStyle style) {
    const Paragraph paragraph = paragraph_for(canvas, (Area){0}, style);
    return (float)fonts_measure(&canvas->fonts, text, paragraph) / canvas->scale;
}
