#include "sim/kinds.h"

#include "sim/bark.h"
#include "sim/tuning.h"

enum {
    SOLID_SCENERY = KIND_VISIBLE | KIND_COLLIDABLE | KIND_SCENERY,
    BARRIER = KIND_VISIBLE | KIND_COLLIDABLE | KIND_STRETCHES,
};

static const Kind kinds[KIND_COUNT] = {
    [KIND_TREE] = {.name = "tree",
                   .size = {48, 64},
                   .frames = 1,
                   .layer = LAYER_PROPS,
                   .cover = {0, 0, 48, 48},
                   .flags = SOLID_SCENERY,
                   .rectangle_count = 1,
                   .rectangles = {{19, 50, 10, 10}}},
    [KIND_BOULDER] = {.name = "boulder",
                      .size = {32, 32},
                      .frames = 1,
                      .layer = LAYER_PROPS,
                      .flags = SOLID_SCENERY,
                      .rectangle_count = 2,
                      .rectangles = {{2, 11, 28, 12}, {8, 5, 16, 23}}},
    [KIND_BARN] = {.name = "barn",
                   .size = {112, 96},
                   .frames = 1,
                   .layer = LAYER_PROPS,
                   .flags = SOLID_SCENERY,
                   .rectangle_count = 2,
                   .rectangles = {{0, 0, 112, 48}, {0, 48, 48, 48}}},
    [KIND_CAVE] = {.name = "cave",
                   .size = {64, 48},
                   .frames = 1,
                   .layer = LAYER_OVER_OPPONENTS,
                   .flags = SOLID_SCENERY,
                   .rectangle_count = 2,
                   .rectangles = {{0, 16, 64, 32}, {12, 2, 40, 14}}},
    [KIND_BRIDGE] = {.name = "bridge",
                     .size = {TILE_SIZE, TILE_SIZE},
                     .frames = 1,
                     .layer = LAYER_OVER_ANIMALS,
                     .flags = KIND_VISIBLE | KIND_SCENERY | KIND_STRETCHES},
    [KIND_GATE] = {.name = "gate",
                   .size = {TILE_SIZE, TILE_SIZE},
                   .frames = 1,
                   .layer = LAYER_PROPS,
                   .flags = BARRIER,
                   .rectangle_count = 1},
    [KIND_PLATE] = {.name = "plate",
                    .size = {24, 24},
                    .frames = 1,
                    .layer = LAYER_GROUND,
                    .flags = KIND_VISIBLE,
                    .rectangle_count = 1,
                    .rectangles = {{2, 2, 20, 20}}},
    [KIND_BRAMBLE] = {.name = "bramble",
                      .size = {TILE_SIZE, TILE_SIZE},
                      .frames = 1,
                      .layer = LAYER_PROPS,
                      .flags = BARRIER,
                      .rectangle_count = 1,
                      .hit_points = 6},
    [KIND_WOLF] = {.name = "wolf",
                   .size = {SPRITE_SIZE, SPRITE_SIZE},
                   .frames = 4,
                   .frames_per_second = 10,
                   .layer = LAYER_OPPONENTS,
                   .rectangle_count = 1,
                   .rectangles = {{0, 0, SPRITE_SIZE, SPRITE_SIZE}},
                   .hit_points = 12,
                   .top_speed = PER_STEP(135),
                   .acceleration = PER_STEP(16),
                   .braking = PER_STEP(30)},
    [KIND_CART] = {.name = "cart",
                   .size = {40, 40},
                   .frames = 4,
                   .frames_per_second = 12,
                   .layer = LAYER_OPPONENTS,
                   .rectangle_count = 1,
                   .rectangles = {{5, 5, 30, 30}},
                   .top_speed = PER_STEP(150),
                   .acceleration = PER_STEP(2)},
    [KIND_BARK] = {.name = "bark",
                   .frames = WAVE_STEPS,
                   .frames_per_second = STEPS_PER_SECOND,
                   .layer = LAYER_PROJECTILES,
                   .flags = KIND_PROJECTILE,
                   .top_speed = WAVE_SPEED * SUBPIXELS},
    [KIND_HOWL] = {.name = "howl",
                   .frames = HOWL_STEPS,
                   .frames_per_second = STEPS_PER_SECOND,
                   .layer = LAYER_PROJECTILES,
                   .flags = KIND_PROJECTILE,
                   .top_speed = HOWL_SPEED * SUBPIXELS},
};

const Kind *kind_of(KindId id) {
    return &kinds[id];
}

Box kind_rectangle(KindId id, Box box, int32_t index) {
    const Box own = kinds[id].rectangles[index];
    return kind_is(id, KIND_STRETCHES) ? box
                                       : (Box){box.x + own.x, box.y + own.y, own.width, own.height};
}

Vec cave_doorstep(Box cave) {
    return (Vec){cave.x + (cave.width - SPRITE_SIZE) / 2, cave.y + cave.height + 1};
}

Vec cave_lair(Box cave) {
    return (Vec){cave_doorstep(cave).x, cave.y + cave.height / 4};
}
