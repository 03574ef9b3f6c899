#include "ui/paint.h"

#include <stdio.h>

#include "ui/theme.h"

SDL_Surface *paint_surface(Painting painting) {
    const int zoom = painting.zoom;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, painting.size.x * zoom, painting.size.y * zoom, 32, SDL_PIXELFORMAT_ARGB8888);
    for (Vec dot = {0, 0}; dot.y < painting.size.y; dot.y++) {
        for (dot.x = 0; dot.x < painting.size.x; dot.x++) {
            const SDL_Color colour = painting.colour_at(painting.subject, dot);
            const Uint32 pixel =
                SDL_MapRGBA(surface->format, colour.r, colour.g, colour.b, colour.a);
            Uint32 *corner = (Uint32 *)surface->pixels + (dot.y * surface->w + dot.x) * zoom;
            for (int i = 0; i < zoom * zoom; i++) {
                corner[i / zoom * surface->w + i % zoom] = pixel;
            }
        }
    }
    return surface;
}

Stamp paint_stamp(const Canvas *canvas, Painting painting, const char *format, ...) {
    char key[96];
    const int used =
        snprintf(key, sizeof key, "%d %d %d ", painting.size.x, painting.size.y, painting.zoom);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key + used, sizeof key - (size_t)used, format, arguments);
    va_end(arguments);
    const Stamp stamp = texture_cache_find(canvas->cache, key);
    return stamp.texture != NULL ? stamp
                                 : texture_cache_add(canvas->cache, key, paint_surface(painting));
}

void stamp_tile(const Canvas *canvas, Stamp stamp, SDL_Rect part, SDL_Rect box) {
    for (int y = 0; part.w > 0 && part.h > 0 && y < box.h; y += part.h) {
        for (int x = 0; x < box.w; x += part.w) {
            const SDL_Rect from = {part.x, part.y, min32(part.w, box.w - x),
                                   min32(part.h, box.h - y)};
            SDL_RenderCopy(canvas->renderer, stamp.texture, &from,
                           &(SDL_Rect){box.x + x, box.y + y, from.w, from.h});
        }
    }
}

SDL_Color paint_pot(char letter) {
    const struct {
        char letter;
        SDL_Color colour;
    } pots[] = {
        {'k', INK},
        {'K', DUSK},
        {'n', faded(DUSK, 0.88F)}, // night, which the field shows through
        {'N', {78, 72, 96, 235}},
        {'_', SHADOW},
        {'d', {102, 66, 50, 255}}, // wood, from dark to light
        {'v', {128, 84, 55, 255}},
        {'w', {146, 99, 62, 255}},
        {'W', {186, 138, 82, 255}},
        {'t', {196, 158, 108, 255}}, // paper, likewise
        {'o', OAT},
        {'h', {233, 208, 160, 255}},
        {'q', {240, 218, 172, 255}},
        {'p', PAPER},
        {'c', CREAM},
        {'C', {255, 255, 250, 255}},
        {'a', {156, 90, 40, 255}}, // gold
        {'A', AMBER},
        {'g', GOLD},
        {'G', {255, 240, 170, 255}},
        {'i', {95, 99, 122, 255}}, // silver
        {'I', {140, 148, 166, 255}},
        {'s', {204, 212, 220, 255}},
        {'b', {168, 92, 54, 255}}, // bronze
        {'B', {216, 140, 88, 255}},
        {'r', BRICK},
        {'R', RUST},
        {'m', MOSS},
        {'L', {80, 147, 70, 255}}, // lawn
        {'l', {101, 167, 77, 255}},
        {'M', CLOVER},
        {'u', {43, 102, 158, 255}}, // blue
        {'U', {84, 160, 214, 255}},
    };
    for (size_t i = 0; i < SDL_arraysize(pots); i++) {
        if (pots[i].letter == letter) {
            return pots[i].colour;
        }
    }
    return (SDL_Color){0};
}

uint32_t paint_speckle(Vec dot) {
    uint32_t mixed = (uint32_t)dot.x * 0x9E3779B1U + (uint32_t)dot.y * 0x85EBCA77U;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    return (mixed ^ mixed >> 12) * 0x297A2D39U >> 24;
}
