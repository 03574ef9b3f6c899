#include "view/field_view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/animals.h"
#include "view/palette.h"

// After a longer pause the picture carries on from where it was.
enum { LONGEST_FRAME = 100 * MILLISECOND };

struct FieldView {
    SDL_Renderer *renderer;
    uint32_t round;
    Micros now; // of the last draw
    Camera camera;
    Animals animals;
};

FieldView *field_view_create(SDL_Renderer *renderer, Problem *problem) {
    FieldView *view = allocate(1, sizeof *view);
    view->renderer = renderer;
    view->camera.scale = 1;
    if (!animals_load(&view->animals, renderer, problem)) {
        field_view_destroy(view);
        return NULL;
    }
    return view;
}

void field_view_destroy(FieldView *view) {
    if (view != NULL) {
        animals_release(&view->animals);
        free(view);
    }
}

static void draw_ground(const FieldView *view, const Level *level) {
    const Box sight = camera_sight(&view->camera);
    const int32_t size = TILE_SIZE * view->camera.scale;
    for (int32_t y = sight.y & -TILE_SIZE; y < sight.y + sight.height; y += TILE_SIZE) {
        for (int32_t x = sight.x & -TILE_SIZE; x < sight.x + sight.width; x += TILE_SIZE) {
            const SDL_Color colour =
                ground_colour(level_ground(level, x / TILE_SIZE, y / TILE_SIZE));
            const Vec screen = camera_to_screen(&view->camera, (Point){(float)x, (float)y});
            SDL_SetRenderDrawColor(view->renderer, colour.r, colour.g, colour.b, colour.a);
            SDL_RenderFillRect(view->renderer, &(SDL_Rect){screen.x, screen.y, size, size});
        }
    }
}

void field_view_draw(FieldView *view, const Scene *scene, Micros now) {
    const float seconds = (float)clamp64(now - view->now, 0, LONGEST_FRAME) / (float)SECOND;
    view->now = now;
    if (scene->round != view->round) {
        view->round = scene->round;
        view->camera = (Camera){0};
    }
    Vec output = {0};
    SDL_GetRendererOutputSize(view->renderer, &output.x, &output.y);
    camera_follow(&view->camera, scene, output, seconds);
    draw_ground(view, &scene->level);
    animals_draw(&view->animals, scene, &view->camera, now);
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
        [GROUND_GRASS] = GRASS_2, [GROUND_WATER] = WATER_2, [GROUND_FENCE] = EARTH_1,
        [GROUND_FOLD] = STRAW_3,  [GROUND_PATH] = EARTH_4,  [GROUND_FLOWERS] = GRASS_4,
        [GROUND_HEDGE] = LEAF_1,  [GROUND_ROCK] = STONE_2};
    return to_sdl(colours[ground]);
}
