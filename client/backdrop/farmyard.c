#include "backdrop/farmyard.h"

#include "backdrop/landscaping.h"
#include "base/memory.h"

enum { FARM_WIDTH = 58, FARM_HEIGHT = 32, FARM_SHEEP = 80, FARM_DOGS = 2 };

// The menu hides the left of it, so the flock is driven from there into the open.
static Ground farm_ground(Vec tile) {
    static const Plot plots[] = {
        {GROUND_GRASS, {24, 17}, .reach = {19, 10}}, {GROUND_GRASS, {39, 15}, .reach = {13, 11}},
        {GROUND_FLOWERS, {33, 10}, .reach = {4, 2}}, {GROUND_FLOWERS, {14, 22}, .reach = {5, 3}},
        {GROUND_FLOWERS, {45, 24}, .reach = {3, 2}}, {GROUND_WATER, {33, 27}, .reach = {6, 3}},
        {GROUND_PATH, {38, 15}, .reach = {1, 4}},    {GROUND_PATH, {42, 12}, .reach = {3, 1}},
        {GROUND_PATH, {35, 19}, .reach = {5, 1}},    {GROUND_PATH, {27, 19}, .reach = {6, 1}},
        {GROUND_PATH, {13, 18}, .reach = {12, 1}},   {GROUND_FOLD, {44, 19}, {4, 4}, FACING_LEFT},
    };
    Ground ground = GROUND_HEDGE;
    for (size_t i = 0; i < COUNT_OF(plots); i++) {
        ground = plot_over(plots[i], tile, ground);
    }
    return ground;
}

Level farmyard_make(void) {
    Level level = {
        .rules = RULES_PASTURE,
        FARM_WIDTH,
        FARM_HEIGHT,
        allocate(FARM_WIDTH, FARM_HEIGHT),
        FARM_SHEEP,
        FARM_DOGS,
        .dog_start_count = 1,
        .dog_starts = {{15 * TILE_SIZE, 17 * TILE_SIZE}},
        .flock_area_count = 1,
        .flock_areas = {{21 * TILE_SIZE, 9 * TILE_SIZE, 16 * TILE_SIZE, 13 * TILE_SIZE}}};
    for (int32_t i = 0; i < FARM_WIDTH * FARM_HEIGHT; i++) {
        level.ground[i] = (uint8_t)farm_ground((Vec){i % FARM_WIDTH, i / FARM_WIDTH});
    }
    level.props[level.prop_count++] = (Prop){KIND_BARN, box_of_kind(KIND_BARN, (Vec){38, 6})};
    level.props[level.prop_count++] = (Prop){KIND_TREE, box_of_kind(KIND_TREE, (Vec){46, 7})};
    level.props[level.prop_count++] = (Prop){KIND_TREE, box_of_kind(KIND_TREE, (Vec){45, 23})};
    return level;
}
