#include "view/field_view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/animals.h"
#include "view/effects.h"
#include "view/land.h"
#include "view/palette.h"

// After a longer pause the picture carries on from where it was.
enum { LONGEST_FRAME = 100 * MILLISECOND };

struct FieldView {
    SDL_Renderer *renderer;
    uint32_t round;
    Micros now; // of the last draw
    Camera camera;
    Land *land;
    Animals animals;
    Effects effects;
    Sheet effect_sheet;
};

FieldView *field_view_create(SDL_Renderer *renderer, Problem *problem) {
    FieldView *view = allocate(1, sizeof *view);
    view->renderer = renderer;
    view->camera.scale = 1;
    view->land = land_create(renderer, problem);
    if (view->land == NULL || !animals_load(&view->animals, renderer, problem) ||
        !sheet_load(&view->effect_sheet, renderer, "sprites/effects.png", EFFECT_COUNT, problem)) {
        field_view_destroy(view);
        return NULL;
    }
    return view;
}

void field_view_destroy(FieldView *view) {
    if (view != NULL) {
        land_destroy(view->land);
        animals_release(&view->animals);
        sheet_release(&view->effect_sheet);
        free(view);
    }
}

// The drawing order, from the bottom up.
static void draw_layers(FieldView *view, const Scene *scene) {
    const Camera *camera = &view->camera;
    const Effects *effects = &view->effects;
    land_draw(view->land, &scene->level, camera, view->now);
    particles_draw(&effects->particles, BELOW_ANIMALS, &view->effect_sheet, camera);
    animals_draw(&view->animals, scene, camera, view->now);
    barks_draw(&effects->barks, scene->level.rules, view->renderer, camera);
    particles_draw(&effects->particles, ABOVE_ANIMALS, &view->effect_sheet, camera);
}

void field_view_draw(FieldView *view, const Scene *scene, Micros now) {
    const float seconds = (float)clamp64(now - view->now, 0, LONGEST_FRAME) / (float)SECOND;
    view->now = now;
    if (scene->round != view->round) {
        view->round = scene->round;
        view->camera = (Camera){.scale = 1};
        view->effects = (Effects){.random = random_seeded(scene->round)};
    }
    Vec output = {0};
    SDL_GetRendererOutputSize(view->renderer, &output.x, &output.y);
    if (output.x <= 0 || output.y <= 0) {
        return;
    }
    camera_follow(&view->camera, scene, output, seconds);
    effects_update(&view->effects, scene, camera_sight(&view->camera), seconds);
    sheet_prepare(&view->effect_sheet, view->camera.scale);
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

void field_view_draw_dog(FieldView *view, int32_t coat, const Figure *figure, SDL_Rect where) {
    sheet_draw(&view->animals.dogs, dog_cell(coat, figure, view->now), where);
}

void field_view_draw_sheep(FieldView *view, const Figure *figure, SDL_Rect where) {
    sheet_draw(&view->animals.sheep, sheep_cell(0, figure, view->now), where);
}

static SDL_Color to_sdl(Colour colour) {
    return (SDL_Color){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                       SDL_ALPHA_OPAQUE};
}

SDL_Color coat_colour(int32_t coat) {
    return to_sdl(scarf_colour(coat));
}

SDL_Color ground_colour(Ground ground) {
    static const Colour colours[GROUND_COUNT] = {
        [GROUND_GRASS] = GRASS_1, [GROUND_WATER] = WATER_2,     [GROUND_FENCE] = EARTH_1,
        [GROUND_FOLD] = STRAW_3,  [GROUND_PATH] = EARTH_4,      [GROUND_FLOWERS] = GRASS_3,
        [GROUND_HEDGE] = LEAF_1,  [GROUND_ROCK] = STONE_2,      [GROUND_FORD] = WATER_2,
        [GROUND_MUD] = EARTH_1,   [GROUND_BLACK_FOLD] = STRAW_3};
    return to_sdl(colours[ground]);
}
