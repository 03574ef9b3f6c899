#include "screens/preview.h"

#include <math.h>

#include "ui/paint.h"
#include "ui/shapes.h"
#include "ui/skins.h"
#include "ui/theme.h"
#include "view/field_view.h"

#define NIGHTFALL ((SDL_Color){18, 22, 70, 120})

static void draw_flock(const Canvas *canvas, const Level *level, Area map) {
    const Box field = level_field(level);
    const int32_t dots = min32(level->sheep_count, (int32_t)sqrtf((float)level->sheep_count * 16));
    for (int32_t i = 0; i < dots; i++) {
        const Box area =
            level->flock_area_count > 0 ? level->flock_areas[i % level->flock_area_count] : field;
        const float angle = (float)paint_speckle((Vec){i, 0}) / 128 * (float)M_PI;
        const Point off = point_times((Point){cosf(angle), sinf(angle)},
                                      sqrtf(((float)i + 0.5F) / (float)dots) / 2);
        const Point at = {(float)area.x + (float)area.width * (0.5F + off.x),
                          (float)area.y + (float)area.height * (0.5F + off.y)};
        if (!ground_is_solid(
                level_ground(level, (int32_t)at.x / TILE_SIZE, (int32_t)at.y / TILE_SIZE))) {
            const float size = map.w * SPRITE_SIZE * 0.8F / (float)field.width;
            draw_dot(canvas, level_map_locate(level, map, at), fmaxf(size, map.h > 90 ? 3 : 2),
                     CREAM);
        }
    }
}

static void mark(const Canvas *canvas, const Level *level, Area map, KindId kind, Box box) {
    static const Ground looks_like[KIND_COUNT] = {
        [KIND_TREE] = GROUND_HEDGE,      [KIND_BOULDER] = GROUND_ROCK,
        [KIND_CAVE] = GROUND_BLACK_FOLD, [KIND_BRIDGE] = GROUND_PATH,
        [KIND_GATE] = GROUND_FOLD,       [KIND_PLATE] = GROUND_FOLD,
        [KIND_BRAMBLE] = GROUND_MUD,     [KIND_BARN] = GROUND_BLACK_FOLD};
    const SDL_Color colour = ground_colour(level->mood.country, looks_like[kind]);
    const SDL_FPoint corner = level_map_locate(level, map, (Point){(float)box.x, (float)box.y});
    const float scale = map.w / (float)(level->width * TILE_SIZE);
    const Area area = {corner.x, corner.y, (float)box.width * scale, (float)box.height * scale};
    const float side = fminf(area.w, area.h);
    if (kind == KIND_WOLF || kind == KIND_CART) {
        draw_dot(canvas, area_middle(area), fmaxf(side, 4), RUST);
    } else if (kind == KIND_TREE || kind == KIND_BOULDER) {
        const float lean = -side / 12;
        draw_dot(canvas, area_middle(area), side, colour);
        draw_dot(canvas, area_middle(area_moved(area, lean, lean)), side * 0.65F,
                 faded(kind == KIND_TREE ? CLOVER : CREAM, 0.4F));
    } else if (kind == KIND_BARN) {
        Area walls = area_inset(area, side / 10, side / 10);
        draw_rounded(canvas, cut_top(&walls, walls.h / 2, 0), 0, colour);
        draw_rounded(canvas, walls, 0, BRICK);
    } else {
        draw_rounded(canvas, area, 0, colour);
    }
}

void draw_preview(const Canvas *canvas, LevelMap *map, const Level *level, Area room) {
    const Area frame = room;
    room = area_inset(frame, canvas_dots(canvas, 2), canvas_dots(canvas, 2));
    const Area area = level_map_fit(level, room);
    level_map_draw(map, canvas, level, room);
    for (int32_t i = 0; i < level->prop_count; i++) {
        mark(canvas, level, area, level->props[i].kind, level->props[i].box);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        mark(canvas, level, area, level->things[i].kind, level->things[i].box);
    }
    if (level->night) {
        draw_rounded(canvas, room, 0, NIGHTFALL);
    }
    draw_flock(canvas, level, area);
    draw_skin(canvas, frame, SKIN_FRAME, 1);
}
