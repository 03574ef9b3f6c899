#include "sim/sketch.h"

#include <string.h>

#include "base/memory.h"
#include "support/check.h"

static void draw_tile(Level *level, char sign, Vec pixel, uint8_t *ground) {
    *ground = GROUND_GRASS;
    if (sign == '#' || sign == 'F') {
        *ground = sign == '#' ? GROUND_FENCE : GROUND_FOLD;
    } else if (sign == 'D') {
        level->dog_starts[0] = pixel;
    } else if (sign == 's') {
        Box *area = &level->flock_areas[0];
        const Vec corner = level->flock_area_count == 0 ? pixel : (Vec){area->x, area->y};
        *area = (Box){corner.x, corner.y, pixel.x + TILE_SIZE - corner.x,
                      pixel.y + TILE_SIZE - corner.y};
        level->flock_area_count = 1;
    }
}

Level sketch_level(SketchPlan plan) {
    Level level = {.rules = RULES_PASTURE,
                   .width = (int32_t)strlen(plan.rows[0]) * plan.scale,
                   .sheep_count = plan.sheep,
                   .dog_start_count = 1};
    for (const char *const *row = plan.rows; *row != NULL; row++) {
        level.height += plan.scale;
    }
    level.ground = allocate((size_t)level.width * (size_t)level.height, 1);
    for (int32_t row = 0; row < level.height; row++) {
        for (int32_t column = 0; column < level.width; column++) {
            draw_tile(&level, plan.rows[row / plan.scale][column / plan.scale],
                      (Vec){column * TILE_SIZE, row * TILE_SIZE},
                      &level.ground[row * level.width + column]);
        }
    }
    return level;
}

Field *sketch_field(SketchPlan plan) {
    return field_in_play(sketch_level(plan), plan.dogs, plan.seed);
}

void assert_world_sound(const World *world) {
    int32_t penned = 0;
    int32_t lost = 0;
    for (int32_t id = 0; id < world->sheep_count; id++) {
        const Sheep *sheep = &world->sheep[id];
        penned += sheep->penned;
        lost += sheep->plight == PLIGHT_LOST;
        if (sheep->plight == PLIGHT_NONE) {
            const Terrain *terrain = terrain_for(world->terrain, sheep->breed);
            const Vec pixel = vec_to_pixels(sheep->position);
            assert_true(terrain_fits_past(terrain, world->shut, pixel));
            assert_int_equal(terrain_cover(terrain, pixel) & TILE_BARRED, 0);
            assert_int_equal(sheep->penned, (terrain_cover(terrain, pixel) & TILE_OUTSIDE) == 0);
        }
    }
    assert_int_equal(penned, world->penned);
    assert_int_equal(lost, world->lost);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        assert_true(
            !dog_set_has(world->present, k) ||
            terrain_fits_past(world->terrain, world->shut, vec_to_pixels(world->dogs[k].position)));
    }
}
