#include "hud/level_map.h"

#include <math.h>

#include "ui/paint.h"
#include "ui/sketch.h"
#include "view/field_view.h"

Area level_map_fit(const Level *level, Area room) {
    const float tile = fminf(room.w / (float)level->width, room.h / (float)level->height);
    return area_centred(room, tile * (float)level->width, tile * (float)level->height);
}

SDL_FPoint level_map_locate(const Level *level, Area area, Point world) {
    return (SDL_FPoint){area.x + area.w * world.x / (float)(level->width * TILE_SIZE),
                        area.y + area.h * world.y / (float)(level->height * TILE_SIZE)};
}

// Of the tiles under a pixel, any other ground wins over grass, so that a thin fence still shows.
static Ground ground_under(const Level *level, Box field, Vec dot) {
    const Vec size = {field.width, field.height};
    if (!box_contains(field, dot)) {
        return level_ground(level, 0, 0);
    }
    const Vec pixel = {dot.x - field.x, dot.y - field.y};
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

typedef struct {
    const Level *level;
    Box field; // among the dots
} Survey;

static SDL_Color lightened(SDL_Color colour, int32_t percent) {
    return (SDL_Color){(Uint8)min32(colour.r * (100 + percent) / 100, 255),
                       (Uint8)min32(colour.g * (100 + percent) / 100, 255),
                       (Uint8)min32(colour.b * (100 + percent * 2 / 3) / 100, 255), colour.a};
}

static int32_t height_of(Ground ground) {
    return ground == GROUND_WATER ? -1 : ground_is_solid(ground);
}

// Woods are rows of crowns, rocks are rough, and the rest is all but plain. In percent.
static int32_t texture_of(Ground ground, Vec dot) {
    static const char crown[] = "1221 2321 1210 0100";
    const Vec shifted = {dot.x + (int32_t)paint_speckle((Vec){0, dot.y / 4}), dot.y};
    if (ground == GROUND_HEDGE) {
        const int32_t own = (int32_t)paint_speckle((Vec){shifted.x / 4, shifted.y / 4}) / 12;
        return 18 * (sketch_at(crown, (Vec){4, 4}, (Vec){shifted.x % 4, shifted.y % 4}) - '1') +
               own;
    }
    const int32_t mottle = (int32_t)paint_speckle((Vec){shifted.x / 2, dot.y}) / 86 - 1;
    return mottle * (ground == GROUND_ROCK ? 8 : 2);
}

// Whatever stands above its neighbour casts a shadow on it.
static SDL_Color colour_at(const void *subject, Vec dot) {
    const Survey *survey = subject;
    const Ground ground = ground_under(survey->level, survey->field, dot);
    const Ground above = ground_under(survey->level, survey->field, (Vec){dot.x, dot.y - 1});
    const int32_t step = height_of(ground) - height_of(above);
    return lightened(ground_colour(survey->level->mood.country, ground),
                     step != 0 ? 26 * sign32(step) : texture_of(ground, dot));
}

void level_map_draw(LevelMap *map, const Canvas *canvas, const Level *level, Area room) {
    const SDL_Rect where = canvas_pixels(canvas, room);
    const int dot = canvas->dot;
    const Vec size = {where.w / dot + 1, where.h / dot + 1};
    if (map->picture.width != size.x * dot || map->picture.height != size.y * dot) {
        const SDL_Rect field = canvas_pixels(canvas, level_map_fit(level, room));
        const Survey survey = {level,
                               {(field.x - where.x) / dot, (field.y - where.y) / dot,
                                max32(field.w / dot, 1), max32(field.h / dot, 1)}};
        level_map_release(map);
        SDL_Surface *surface = paint_surface((Painting){colour_at, &survey, size, dot});
        map->picture = (Stamp){SDL_CreateTextureFromSurface(canvas->renderer, surface), surface->w,
                               surface->h};
        SDL_FreeSurface(surface);
    }
    SDL_RenderCopy(canvas->renderer, map->picture.texture, &(SDL_Rect){0, 0, where.w, where.h},
                   &where);
}

void level_map_release(LevelMap *map) {
    if (map->picture.texture != NULL) {
        SDL_DestroyTexture(map->picture.texture);
    }
    *map = (LevelMap){0};
}
