#include "view/figures/guides.h"

#include "view/figures/animals.h"
#include "view/space/folds.h"
#include "view/space/noise.h"

enum { DOT_GAP = 9, RUT_STRETCH = 6 };

static void draw_link(const Placement *plate, const Placement *gate, bool pressed,
                      const Easel *easel) {
    const Point from = point_at(box_middle(plate->box));
    const Point to = point_at(box_middle(gate->box));
    const int32_t length = (int32_t)point_size(point_minus(to, from));
    const Colour colour = emblem_colour(link_emblem(plate->link));
    const Box sight = camera_sight(easel->camera);
    for (int32_t along = pressed ? beat_at(easel->now, 40 * MILLISECOND, DOT_GAP) : 0;
         along < length; along += DOT_GAP) {
        const Vec dot = point_to_pixel(point_between(from, to, (float)along / (float)length));
        if (box_contains(sight, dot)) {
            easel_fill(easel, point_at(dot), (Box){-2, -1, 4, 2}, TRANSLUCENT(INK, 150));
            easel_fill(easel, point_at(dot), (Box){-1, -2, 2, 4}, TRANSLUCENT(INK, 150));
            easel_fill(easel, point_at(dot), (Box){-1, -1, 2, 2},
                       colour_mix(colour, WHITE, pressed ? 130 : 30));
        }
    }
}

static void draw_ruts(const Placement *cart, const Easel *easel) {
    const bool across = facing_step(cart->facing).x != 0;
    const Box stretches = squares_under(camera_sight(easel->camera), RUT_STRETCH);
    const Vec middle = box_middle(cart->box);
    for (int32_t i = 0; i < 2 * (across ? stretches.width : stretches.height); i++) {
        const int32_t along = ((across ? stretches.x : stretches.y) + i / 2) * RUT_STRETCH;
        const int32_t out = (i % 2 == 0 ? -12 : 10) + rolling(along, i % 2 * 64, 6, 0) / 44;
        const int32_t depth = clamp32(46 + rolling(along, i % 2 * 64, 5, 1) / 2, 0, 80);
        const Box rut = across ? (Box){along, middle.y + out, RUT_STRETCH, 3}
                               : (Box){middle.x + out, along, 3, RUT_STRETCH};
        easel_fill(easel, (Point){0, 0}, rut, TRANSLUCENT(EARTH_1, depth));
    }
}

void guides_draw_tracks(const Scene *scene, const Easel *easel) {
    const Placement *things = scene->level.things;
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        if (things[i].kind == KIND_CART) {
            draw_ruts(&things[i], easel);
        }
        for (int32_t k = 0; things[i].kind == KIND_PLATE && k < scene->level.thing_count; k++) {
            if (things[k].kind == KIND_GATE && things[k].link == things[i].link) {
                draw_link(&things[i], &things[k], scene->things[i].state == THING_ACTIVE, easel);
            }
        }
    }
}

static void draw_sign(Breed breed, Point tile, const Easel *easel) {
    const SceneSheep model = {.figure = {.facing = FACING_DOWN, .stride = -1},
                              .black = breed == BREED_BLACK};
    const Point place = moved(tile, 0, -13);
    easel_put(easel, SHEET_SIGNBOARD, (Cell){0}, place);
    easel_put(easel, SHEET_SHEEP, sheep_cell(&model, 0), place);
}

void guides_draw_folds(const Level *level, const Easel *easel) {
    if (!easel_has_lamps(easel) && level->black_sheep == 0) {
        return;
    }
    const Box tiles =
        squares_under(box_grown(camera_sight(easel->camera), TILE_SIZE, TILE_SIZE), TILE_SIZE);
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        const Vec tile = box_cell(tiles, i);
        const Point place = point_times(point_at(tile), TILE_SIZE);
        const Breed breed = fold_sign(level, tile);
        if (breed != BREED_COUNT) {
            draw_sign(breed, place, easel);
        } else if (easel_has_lamps(easel) && fold_has_lantern(level, tile)) {
            const int32_t beat = beat_at(easel->outdoors, LAMP_FLICKER, RUNNING_FRAMES);
            easel_put_lit(easel, SHEET_LANTERN, (Cell){.column = (beat + tile.x) % RUNNING_FRAMES},
                          moved(place, 8, 8), PLAIN_LIGHT);
        }
    }
}
