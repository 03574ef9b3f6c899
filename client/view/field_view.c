#include "view/field_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "view/easel/land.h"
#include "view/effects/effects.h"
#include "view/effects/markers.h"
#include "view/effects/weather.h"
#include "view/figures/animals.h"
#include "view/figures/bunting.h"
#include "view/figures/critters.h"
#include "view/figures/guides.h"
#include "view/figures/looks.h"
#include "view/figures/opening.h"

// After a longer pause the picture carries on from where it was.
enum { LONGEST_FRAME = 100 * MILLISECOND };

struct FieldView {
    Art *art;
    bool calm, close;
    Vec covered;
    uint32_t round;
    Micros now; // of the last draw
    Camera camera;
    Animals animals;
    Things things;
    Effects effects;
    Markers markers;
    Critters critters;
    Gateways gateways;
    Opening opening;
    Lighting lighting;
};

static FieldView *view_with(Art *art) {
    FieldView *view = allocate(1, sizeof *view);
    view->art = art;
    view->camera.scale = 1;
    return view;
}

FieldView *field_view_create(SDL_Renderer *renderer, Problem *problem) {
    Art *art = art_load(renderer, problem);
    return art == NULL ? NULL : view_with(art);
}

FieldView *field_view_create_beside(const FieldView *other) {
    return view_with(art_share(other->art));
}

void field_view_destroy(FieldView *view) {
    if (view != NULL) {
        art_release(view->art);
        free(view);
    }
}

void field_view_set_calm(FieldView *view, bool calm) {
    view->calm = calm;
}

void field_view_set_close(FieldView *view, bool close) {
    view->close = close;
}

void field_view_set_covered(FieldView *view, Vec covered) {
    view->covered = covered;
}

// The time by which the wind, the water and the sky move.
static Micros outdoor_time(const FieldView *view) {
    return view->calm ? 0 : view->now;
}

// What a layer holds besides its share of the things and the particles, which go over this.
static void draw_layer(FieldView *view, DrawLayer layer, const Scene *scene, const Easel *easel) {
    switch (layer) {
    case LAYER_GROUND:
        land_draw(&scene->level, easel);
        guides_draw_tracks(scene, easel);
        break;
    case LAYER_PROPS:
        if (!view->calm) {
            critters_draw(&view->critters, &scene->level, easel);
        }
        guides_draw_folds(&scene->level, easel);
        break;
    case LAYER_OPPONENTS:
        animals_draw_dragged(scene, easel);
        break;
    case LAYER_ANIMALS:
        opening_draw_flock(&view->opening, scene, easel);
        animals_draw(&view->animals, scene, easel);
        break;
    case LAYER_OVER_ANIMALS:
        if (!easel_has_lamps(easel)) {
            bunting_draw(&view->gateways, easel);
        }
        break;
    case LAYER_PROJECTILES:
        weather_draw(view->calm ? WEATHER_FAIR : scene->level.mood.weather, easel);
        waves_draw(&view->effects.waves, scene->level.rules, easel);
        break;
    case LAYER_HUD:
        animals_draw_rim(&view->animals, scene, easel);
        markers_draw(&view->markers, scene, easel);
        break;
    default:
        break;
    }
}

// DrawLayer is the drawing order. The caller goes on with the rest of the HUD, and then the menus.
static void draw_layers(FieldView *view, const Scene *scene) {
    Art *art = view->art;
    const Easel easel = {
        art,       &view->camera,     art->software ? &art->raster : NULL, &view->lighting,
        view->now, outdoor_time(view)};
    if (art->software && !raster_begin(&art->raster, art->renderer, view->camera.output)) {
        return;
    }
    for (DrawLayer layer = LAYER_GROUND; layer <= LAYER_HUD; layer++) {
        draw_layer(view, layer, scene, &easel);
        things_draw(&view->things, layer, &easel);
        if (!view->calm) {
            particles_draw(&view->effects.particles, layer, &easel);
        }
    }
    if (art->software) {
        raster_show(&art->raster, art->renderer);
    }
}

static void begin_round(FieldView *view, const Scene *scene) {
    view->round = scene->round;
    view->camera = (Camera){.scale = 1};
    view->effects = (Effects){.random = random_seeded(scene->round)};
    view->things = (Things){0};
    view->markers = (Markers){0};
    view->critters = (Critters){0};
    view->gateways = fold_gateways(&scene->level);
    view->opening = view->calm ? (Opening){0} : opening_begin(scene);
    memset(view->animals.barking_until, 0, sizeof view->animals.barking_until);
}

void field_view_draw(FieldView *view, const Scene *scene, Micros now) {
    const float seconds = (float)clamp64(now - view->now, 0, LONGEST_FRAME) / (float)SECOND;
    view->now = now;
    if (scene->round != view->round) {
        begin_round(view, scene);
    }
    SDL_Rect viewport;
    SDL_RenderGetViewport(view->art->renderer, &viewport);
    const Vec output = {viewport.w, viewport.h};
    if (output.x <= 0 || output.y <= 0) {
        return;
    }
    const Mood mood = level_mood(&scene->level);
    art_adopt(view->art, country_of(mood.country));
    view->camera.steady = view->calm;
    view->camera.close = view->close;
    view->camera.covered = view->covered;
    view->camera.glance =
        opening_advance(&view->opening, scene, camera_sight(&view->camera), seconds);
    camera_follow(&view->camera, scene, output, seconds);
    const Box sight = camera_sight(&view->camera);
    things_update(&view->things, scene, sight, seconds);
    effects_update(&view->effects, scene, sight, scene->paused ? 0 : seconds);
    critters_update(&view->critters, scene, sight, seconds);
    markers_update(&view->markers, scene, seconds);
    lighting_update(&view->lighting, sky_of(mood.sky), &view->art->veils, scene, sight,
                    outdoor_time(view));
    draw_layers(view, scene);
}

Point field_view_to_screen(const FieldView *view, Point world) {
    const Vec screen = camera_to_screen(&view->camera, world);
    return (Point){(float)screen.x, (float)screen.y};
}

SDL_FRect field_view_sight(const FieldView *view) {
    const Camera *camera = &view->camera;
    const float scale = (float)camera->scale;
    return (SDL_FRect){(float)camera->corner.x / scale, (float)camera->corner.y / scale,
                       (float)camera->output.x / scale, (float)camera->output.y / scale};
}

// Centres something of this size in `where`, at the largest whole scale at which `room` fits.
static Camera framing(Vec size, Vec room, SDL_Rect where) {
    const int32_t scale = max32(min32(where.w / room.x, where.h / room.y), 1);
    return (Camera){.output = {where.x + where.w, where.y + where.h},
                    .scale = scale,
                    .corner = {(size.x * scale - where.w) / 2 - where.x,
                               (size.y * scale - where.h) / 2 - where.y}};
}

static void draw_portrait(const FieldView *view, SheetId sheet, Cell cell, SDL_Rect where) {
    const Camera camera = framing(SHEETS[sheet].cell, SHEETS[sheet].cell, where);
    easel_put(&(Easel){view->art, &camera, .now = view->now}, sheet, cell, (Point){0, 0});
}

void field_view_draw_dog(FieldView *view, int32_t coat, const Figure *figure, SDL_Rect where) {
    draw_portrait(view, SHEET_DOG, dog_cell(coat, figure, view->now), where);
}

void field_view_draw_sheep(FieldView *view, const Figure *figure, SDL_Rect where) {
    draw_portrait(view, SHEET_SHEEP, sheep_cell(&(SceneSheep){.figure = *figure}, view->now),
                  where);
}

void field_view_draw_black_sheep(FieldView *view, const Figure *figure, SDL_Rect where) {
    draw_portrait(view, SHEET_SHEEP,
                  sheep_cell(&(SceneSheep){.figure = *figure, .black = true}, view->now), where);
}

void field_view_draw_thing(FieldView *view, KindId kind, const Figure *figure, SDL_Rect where) {
    const Vec size = kind_of(kind)->size;
    const Piece piece = {kind,
                         {0, 0, size.x, size.y},
                         .link = 1,
                         .state = {*figure, THING_IDLE, true, kind == KIND_GATE ? 0.0F : 1.0F}};
    const Vec overhang = kind_is(kind, KIND_STRETCHES) ? (Vec){2 * TILE_SIZE, 2 * TILE_SIZE}
                                                       : (Vec){TILE_SIZE / 2, TILE_SIZE / 4};
    const Camera camera = framing(size, vec_add(size, overhang), where);
    for (DrawLayer layer = kind_of(kind)->layer; layer < LAYER_HUD; layer++) {
        piece_draw(&piece, layer, &(Easel){view->art, &camera, .now = view->now});
    }
}

static SDL_Color to_sdl(Colour colour) {
    return (SDL_Color){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                       SDL_ALPHA_OPAQUE};
}

SDL_Color coat_colour(int32_t coat) {
    return to_sdl(scarf_colour(coat));
}

SDL_Color ground_colour(CountryId id, Ground ground) {
    const Country *country = country_of(id);
    const Ramp turf = country->dyes[DYE_TURF];
    // Snow is greyer here than on the field, so that white dots for sheep show on it.
    const Colour grass = country_has(country, TRAIT_FROZEN) ? 0x9CB4D4 : turf.middle;
    const Ramp leaf = country->dyes[DYE_LEAF];
    const Colour colours[GROUND_COUNT] = {
        [GROUND_GRASS] = grass,
        [GROUND_WATER] = colour_mix(country->water.middle, country->water.dark, 64),
        [GROUND_FENCE] = country_has(country, TRAIT_WALLED) ? STONE_1 : EARTH_1,
        [GROUND_FOLD] = STRAW_3,
        [GROUND_PATH] = country->earth.middle,
        [GROUND_FLOWERS] = colour_mix(grass, turf.light, 64),
        [GROUND_HEDGE] = colour_mix(leaf.middle, leaf.dark, 128),
        [GROUND_ROCK] = STONE_2,
        [GROUND_FORD] = colour_mix(country->water.middle, country->water.light, 96),
        [GROUND_MUD] = EARTH_1,
        [GROUND_BLACK_FOLD] = STONE_1};
    return to_sdl(colours[ground]);
}
