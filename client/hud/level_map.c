#include "hud/level_map.h"

#include <math.h>

#include "view/field_view.h"

enum { MAP_CORNER = 6 };

Area level_map_fit(const Level *level, Area room) {
    const float tile = fminf(room.w / (float)level->width, room.h / (float)level->height);
    return area_centred(room, tile * (float)level->width, tile * (float)level->height);
}

SDL_FPoint level_map_locate(const Level *level, Area area, Point world) {
    return (SDL_FPoint){area.x + area.w * world.x / (float)(level->width * TILE_SIZE),
                        area.y + area.h * world.y / (float)(level->height * TILE_SIZE)};
}

// Of the tiles under a pixel, any other ground wins over grass, so that a thin fence still shows.
static Ground ground_under(const Level *level, Vec pixel, Vec size) {
    const Vec first = {pixel.x * level->width / size.x, pixel.y * level->height / size.y};
    const Vec end = {(pixel.x + 1) * level->width / size.x, (pixel.y + 1) * level->height / size.y};
    Ground shown = level_ground(level, first.x, first.y);
    for (int32_t row = first.y; row < max32(end.y, first.y + 1); row++) {
        for (int32_t column = first.x; column < max32(end.x, first.x + 1); column++) {
            const Ground ground = level_ground(level, column, row);
            shown = ground_is_solid(ground) || shown == GROUND_GRASS ? ground : shown;
        }
    }
    return shown;
}

static float corner_cover(Vec pixel, Vec size, float radius) {
    const float x = fmaxf(radius - (float)min32(pixel.x, size.x - 1 - pixel.x) - 0.5F, 0);
    const float y = fmaxf(radius - (float)min32(pixel.y, size.y - 1 - pixel.y) - 0.5F, 0);
    return fminf(fmaxf(radius - hypotf(x, y) + 0.5F, 0), 1);
}

static Stamp paint(const Canvas *canvas, const Level *level, Vec size) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
    Uint32 *pixel = surface->pixels;
    for (Vec at = {0, 0}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x; at.x++) {
            const SDL_Color colour = ground_colour(ground_under(level, at, size));
            const float cover = corner_cover(at, size, MAP_CORNER * canvas->scale);
            *pixel++ =
                SDL_MapRGBA(surface->format, colour.r, colour.g, colour.b, (Uint8)(cover * 255));
        }
    }
    const Stamp stamp = {SDL_CreateTextureFromSurface(canvas->renderer, surface), size.x, size.y};
    SDL_FreeSurface(surface);
    return stamp;
}

void level_map_draw(LevelMap *map, const Canvas *canvas, const Level *level, Area area) {
    const SDL_Rect where = canvas_pixels(canvas, area);
    const Vec size = {max32(where.w, 1), max32(where.h, 1)};
    if (map->picture.width != size.x || map->picture.height != size.y) {
        level_map_release(map);
        map->picture = paint(canvas, level, size);
    }
    SDL_RenderCopy(canvas->renderer, map->picture.texture, NULL, &where);
}

void level_map_release(LevelMap *map) {
    if (map->picture.texture != NULL) {
        SDL_DestroyTexture(map->picture.texture);
    }
    *map = (LevelMap){0};
}
