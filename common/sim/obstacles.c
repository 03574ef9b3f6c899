#include "sim/obstacles.h"

#include <stdlib.h>

#include "base/memory.h"

enum { CELL_SIZE = 4 * TILE_SIZE, MAX_OBSTACLES = (MAX_PROPS + MAX_THINGS) * MAX_KIND_RECTANGLES };

static int32_t list_outline(Obstacle *list, KindId kind, Box box, int32_t thing) {
    const int32_t count = kind_is(kind, KIND_COLLIDABLE) ? kind_of(kind)->rectangle_count : 0;
    for (int32_t i = 0; i < count; i++) {
        list[i] = (Obstacle){kind_rectangle(kind, box, i), kind, thing};
    }
    return count;
}

static int32_t list_outlines(Obstacle *list, const Level *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->prop_count; i++) {
        count += list_outline(list + count, level->props[i].kind, level->props[i].box, SCENERY);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        count += list_outline(list + count, level->things[i].kind, level->things[i].box, i);
    }
    return count;
}

// A cell holds each obstacle that a sprite with its top-left pixel in the cell could overlap.
// With no `filed` this only counts them.
static int32_t file_by_cell(Obstacles *obstacles, const Obstacle *list, int32_t count) {
    int32_t total = 0;
    for (int32_t cell = 0; cell < obstacles->columns * obstacles->rows; cell++) {
        const Box reach = {cell % obstacles->columns * CELL_SIZE,
                           cell / obstacles->columns * CELL_SIZE, CELL_SIZE + SPRITE_SIZE - 1,
                           CELL_SIZE + SPRITE_SIZE - 1};
        for (int32_t i = 0; i < count; i++) {
            const bool near = boxes_overlap(reach, list[i].box);
            if (near && obstacles->filed != NULL) {
                obstacles->filed[total] = list[i];
            }
            total += near;
        }
        obstacles->first[cell + 1] = total;
    }
    return total;
}

Obstacles obstacles_make(const Level *level) {
    Obstacles obstacles = {0};
    Obstacle *list = allocate(MAX_OBSTACLES, sizeof *list);
    const int32_t count = list_outlines(list, level);
    if (count > 0) {
        obstacles.columns = level->width * TILE_SIZE / CELL_SIZE + 1;
        obstacles.rows = level->height * TILE_SIZE / CELL_SIZE + 1;
        obstacles.first =
            allocate((size_t)obstacles.columns * (size_t)obstacles.rows + 1, sizeof(int32_t));
        obstacles.filed = allocate((size_t)file_by_cell(&obstacles, list, count), sizeof(Obstacle));
        file_by_cell(&obstacles, list, count);
    }
    free(list);
    return obstacles;
}

void obstacles_release(Obstacles *obstacles) {
    free(obstacles->first);
    free(obstacles->filed);
    *obstacles = (Obstacles){0};
}

const Obstacle *obstacles_search(const Obstacles *obstacles, ThingSet shut, Vec sprite) {
    const int32_t cell =
        clamp32(sprite.y / CELL_SIZE, 0, obstacles->rows - 1) * obstacles->columns +
        clamp32(sprite.x / CELL_SIZE, 0, obstacles->columns - 1);
    for (int32_t i = obstacles->first[cell]; i < obstacles->first[cell + 1]; i++) {
        const Obstacle *obstacle = &obstacles->filed[i];
        if (boxes_overlap(obstacle->box, sprite_box(sprite)) &&
            (obstacle->thing == SCENERY || thing_set_has(shut, obstacle->thing))) {
            return obstacle;
        }
    }
    return NULL;
}
