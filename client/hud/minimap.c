// The whole field in a corner: the flock, the dogs and what is in sight.
#include <math.h>

#include "hud/parts.h"
#include "ui/skins.h"

enum { MAP_WIDTH = 150, MAP_HEIGHT = 112, MAP_RIM = 4 };

// As many dots as there are sheep, or room for, strewn so that the cells do not show as a grid.
static void draw_crowd(const Overlay *overlay, Area map, int32_t column, int32_t row) {
    const Scene *scene = overlay->scene;
    const Overview *overview = &scene->overview;
    const float size = (float)overview->cell_size;
    const float cell = map.w * size / (float)(scene->level.width * TILE_SIZE);
    const int32_t sheep = 1 << (overview->crowd[row][column] - 1);
    const int32_t dots = min32(sheep, 1 + (int32_t)(cell * cell / 12));
    const float spread = dots > 1 ? size : size / 3;
    const float dot = sheep > 2 * dots ? 4.5F : 3;
    for (int32_t i = 0; i < dots; i++) {
        const float n = (float)(i + column * 7 + row * 23);
        const Point offset = {fmodf(n * 0.7549F, 1) - 0.5F, fmodf(n * 0.5698F, 1) - 0.5F};
        const Point at = point_plus(overview_cell_middle(overview, column, row), offset, spread);
        draw_dot(overlay->canvas, level_map_locate(&scene->level, map, at), dot, CREAM);
    }
}

static void draw_crowds(const Overlay *overlay, Area map) {
    const Overview *overview = &overlay->scene->overview;
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            if (overview->crowd[row][column] > 0) {
                draw_crowd(overlay, map, column, row);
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
        draw_rounded(overlay->canvas, seen, 0, faded(CREAM, 0.22F));
    }
}

static void draw_dog(const Overlay *overlay, Area map, int32_t dog) {
    const Scene *scene = overlay->scene;
    const SDL_FPoint at =
        level_map_locate(&scene->level, map, figure_middle(&scene->dogs[dog].figure));
    if (dog == scene->own_dog) {
        draw_dot(overlay->canvas, at, 12, CREAM);
    }
    draw_dot(overlay->canvas, at, 9, DUSK);
    draw_dot(overlay->canvas, at, 6, coat_colour(scene->dogs[dog].coat));
}

// Square, so that they are not taken for dogs.
static void draw_wolves(const Overlay *overlay, Area map) {
    const Scene *scene = overlay->scene;
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        if (wolf_is_about(scene, i)) {
            const SDL_FPoint at =
                level_map_locate(&scene->level, map, figure_middle(&scene->things[i].figure));
            draw_rounded(overlay->canvas, area_around(at, 9, 9), 0, RUST);
            draw_rounded(overlay->canvas, area_around(at, 6, 6), 0, DUSK);
        }
    }
}

void draw_minimap(Overlay *overlay, LevelMap *map) {
    const Scene *scene = overlay->scene;
    const Level *level = &scene->level;
    Area area = level_map_fit(level, (Area){0, 0, MAP_WIDTH, MAP_HEIGHT});
    area.x = overlay->canvas->whole.w - HUD_MARGIN - MAP_RIM - area.w;
    area.y = HUD_MARGIN + MAP_RIM;
    const Area frame = area_inset(area, -MAP_RIM, -MAP_RIM);
    overlay_claim(overlay, frame);
    level_map_draw(map, overlay->canvas, level, area);
    draw_sight(overlay, area);
    draw_crowds(overlay, area);
    draw_wolves(overlay, area);
    draw_skin(overlay->canvas, frame, SKIN_FRAME, 1);
    // The player's own dog comes last, to lie on top.
    for (int32_t after = 1; after <= MAX_DOGS; after++) {
        const int32_t dog = (scene->own_dog + after) % MAX_DOGS;
        if (scene->dogs[dog].present) {
            draw_dog(overlay, area, dog);
        }
    }
}
