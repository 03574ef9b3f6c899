#include "view/field_view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/animals.h"
#include "view/effects.h"
#include "view/palette.h"

// After a longer pause the picture carries on from where it was.
enum { LONGEST_FRAME = 100 * MILLISECOND };

struct FieldView {
    Art *art;
    uint32_t round;
    Micros now; // of the last draw
    Camera camera;
    Animals animals;
    Effects effects;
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

// The drawing order, from the bottom up.
static void draw_layers(FieldView *view, const Scene *scene) {
    const Camera *camera = &view->camera;
    const Effects *effects = &view->effects;
    land_draw(view->art->land, &scene->level, camera, view->now);
    particles_draw(&effects->particles, BELOW_ANIMALS, &view->art->effects, camera);
    animals_draw(&view->animals, view->art, scene, camera, view->now);
    barks_draw(&effects->barks, scene->level.rules, view->art->renderer, camera);
    particles_draw(&effects->particles, ABOVE_ANIMALS, &view->art->effects, camera);
}

void field_view_draw(FieldView *view, const Scene *scene, Micros now) {
    const float seconds = (float)clamp64(now - view->now, 0, LONGEST_FRAME) / (float)SECOND;
    view->now = now;
    if (scene->round != view->round) {
        view->round = scene->round;
        view->camera = (Camera){.scale = 1};
        view->effects = (Effects){.random = random_seeded(scene->round)};
    }
    SDL_Rect viewport;
    SDL_RenderGetViewport(view->art->renderer, &viewport);
    const Vec output = {viewport.w, viewport.h};
    if (output.x <= 0 || output.y <= 0) {
        return;
    }
    camera_follow(&view->camera, scene, output, seconds);
    effects_update(&view->effects, scene, camera_sight(&view->camera), seconds);
    sheet_prepare(&view->art->effects, view->camera.scale);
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
    sheet_draw(&view->art->dogs, dog_cell(coat, figure, view->now), where);
}

void field_view_draw_sheep(FieldView *view, const Figure *figure, SDL_Rect where) {
    sheet_draw(&view->art->sheep, sheep_cell(0, figure, view->now), where);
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
