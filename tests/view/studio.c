#include "studio.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/random.h"
#include "view/pixels/picture.h"

Studio studio_open(Vec size) {
    Studio studio = {
        .surface = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888)};
    studio.renderer = SDL_CreateSoftwareRenderer(studio.surface);
    Problem problem;
    studio.view = field_view_create(studio.renderer, &problem);
    if (studio.view == NULL) {
        fprintf(stderr, "%s\n", problem.text);
        exit(EXIT_FAILURE);
    }
    return studio;
}

void studio_close(Studio *studio) {
    field_view_destroy(studio->view);
    SDL_DestroyRenderer(studio->renderer);
    SDL_FreeSurface(studio->surface);
}

void studio_draw(Studio *studio, const Scene *scene, Micros now) {
    field_view_draw(studio->view, scene, now);
    SDL_RenderFlush(studio->renderer);
}

Colour studio_pixel(const Studio *studio, int32_t x, int32_t y) {
    return picture_row(studio->surface, y)[x] & 0xFFFFFF;
}

int32_t count_differences(const Studio *a, const Studio *b, Box box) {
    int32_t count = 0;
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            count += studio_pixel(a, x, y) != studio_pixel(b, x, y);
        }
    }
    return count;
}

Scene grass_scene(int32_t tiles, Point dog) {
    return (Scene){
        .round = 1,
        .level = {.rules = RULES_PASTURE,
                  .width = tiles,
                  .height = tiles,
                  .ground = allocate((size_t)tiles, (size_t)tiles)},
        .phase = PHASE_HERDING,
        .dogs = {{.figure = {.position = dog, .facing = FACING_LEFT, .stride = -1},
                  .present = true}},
        .sheep = allocate(MAX_SHEEP, sizeof(SceneSheep)),
    };
}

void grass_scene_release(Scene *scene) {
    level_release(&scene->level);
    free(scene->sheep);
}

void scramble_ground(Level *level, int64_t seed) {
    Random random = random_seeded(seed);
    for (int32_t blot = 0; blot < level->width * level->height / 4; blot++) {
        const uint8_t ground = (uint8_t)random_below(&random, GROUND_COUNT);
        const int32_t left = random_below(&random, level->width);
        const int32_t top = random_below(&random, level->height);
        const int32_t right = min32(left + random_below(&random, 4), level->width - 1);
        const int32_t bottom = min32(top + random_below(&random, 4), level->height - 1);
        for (int32_t row = top; row <= bottom; row++) {
            for (int32_t column = left; column <= right; column++) {
                level->ground[row * level->width + column] = ground;
            }
        }
    }
}
