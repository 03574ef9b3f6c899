// The whole field in a corner: the flock, the dogs and what is in sight.
#include <math.h>

#include "hud/parts.h"

enum { MAP_WIDTH = 150, MAP_HEIGHT = 112, MAP_RIM = 5 };

static void draw_crowds(const Overlay *overlay, Area map) {
    const Scene *scene = overlay->scene;
    const Overview *overview = &scene->overview;
    const float cell = map.w * (float)overview->cell_size / (float)(scene->level.width * TILE_SIZE);
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            const uint8_t crowd = overview->crowd[row][column];
            if (crowd > 0) {
                const Point middle = overview_cell_middle(overview, column, row);
                const float size = fminf(2.2F + 0.8F * (float)crowd, cell + 1);
                draw_dot(overlay->canvas, level_map_locate(&scene->level, map, middle), size,
                         CREAM);
            }
        }
    }
}

static void draw_sight(const Overlay *overlay, Area map) {
    const SDL_FRect sight = field_view_sight(overlay->view);
    const Level *level = &overlay->scene->level;
    const SDL_FPoint from = level_map_locate(level, map, (Point){sight.x, sight.y});
    const SDL_FPoint to =
        level_map_locate(level, map, (Point){sight.x + sight.w, sight.y + sight.h});
    Area seen;
    if (SDL_IntersectFRect(&(Area){from.x, from.y, to.x - from.x, to.y - from.y}, &map, &seen)) {
        draw_rounded(overlay->canvas, seen, 3, faded(CREAM, 0.22F));
    }
}

static void draw_dog(const Overlay *overlay, Area map, int32_t dog) {
    const Scene *scene = overlay->scene;
    const SDL_FPoint at =
        level_map_locate(&scene->level, map, figure_middle(&scene->dogs[dog].figure));
    if (dog == scene->own_dog) {
        draw_dot(overlay->canvas, at, 11, CREAM);
    }
    draw_dot(overlay->canvas, at, 8, DUSK);
    draw_dot(overlay->canvas, at, 5.5F, coat_colour(dog));
}

void draw_minimap(Overlay *overlay, LevelMap *map) {
    const Scene *scene = overlay->scene;
    const Level *level = &scene->level;
    const SDL_FRect sight = field_view_sight(overlay->view);
    if ((float)((level->width - 2) * TILE_SIZE) <= sight.w &&
        (float)((level->height - 2) * TILE_SIZE) <= sight.h) {
        return;
    }
    Area area = level_map_fit(level, (Area){0, 0, MAP_WIDTH, MAP_HEIGHT});
    area.x = overlay->canvas->whole.w - HUD_MARGIN - MAP_RIM - area.w;
    area.y = HUD_MARGIN + MAP_RIM;
    overlay_plate(overlay, area_inset(area, -MAP_RIM, -MAP_RIM), 1);
    level_map_draw(map, overlay->canvas, level, area);
    draw_sight(overlay, area);
    draw_crowds(overlay, area);
    // The player's own dog comes last, to lie on top.
    for (int32_t after = 1; after <= MAX_DOGS; after++) {
        const int32_t dog = (scene->own_dog + after) % MAX_DOGS;
        if (scene->dogs[dog].present) {
            draw_dog(overlay, area, dog);
        }
    }
}
