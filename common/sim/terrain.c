#include "sim/terrain.h"

#include <stdlib.h>

#include "base/memory.h"

static const Vec around[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static bool is_solid(const Terrain *terrain, int32_t index) {
    return (terrain->tiles[index].flags & TILE_SOLID) != 0;
}

// Nothing cuts a corner.
static bool can_walk(const Terrain *terrain, int32_t from, Vec way) {
    const int32_t down = way.y * terrain->stride;
    return ((terrain->tiles[from + way.x].flags | terrain->tiles[from + down].flags |
             terrain->tiles[from + way.x + down].flags) &
            TILE_SOLID) == 0;
}

void terrain_spread(const Terrain *terrain, int32_t *distance) {
    const size_t size = terrain_size(terrain);
    int32_t *queue = allocate(size, sizeof *queue);
    bool *queued = allocate(size, sizeof *queued);
    size_t tail = 0;
    for (size_t i = 0; i < size; i++) {
        if (distance[i] == 0 && !is_solid(terrain, (int32_t)i)) {
            queue[tail++] = (int32_t)i;
        }
    }
    for (size_t head = 0; head != tail; head = head + 1 < size ? head + 1 : 0) {
        const int32_t from = queue[head];
        queued[from] = false;
        for (size_t way = 0; way < COUNT_OF(around); way++) {
            const int32_t to = from + around[way].x + around[way].y * terrain->stride;
            const int32_t through = distance[from] + (way < 4 ? WALK_STRAIGHT : WALK_DIAGONAL);
            if (through >= distance[to] || !can_walk(terrain, from, around[way])) {
                continue;
            }
            distance[to] = through;
            if (!queued[to]) {
                queued[to] = true;
                queue[tail] = to;
                tail = tail + 1 < size ? tail + 1 : 0;
            }
        }
    }
    free(queued);
    free(queue);
}

static int32_t *distance_from(const Terrain *terrain, uint8_t flag) {
    int32_t *distance = allocate(terrain_size(terrain), sizeof *distance);
    for (size_t i = 0; i < terrain_size(terrain); i++) {
        const bool is_source = (terrain->tiles[i].flags & (flag | TILE_SOLID)) == flag;
        distance[i] = is_source ? 0 : WALK_UNREACHABLE;
    }
    terrain_spread(terrain, distance);
    return distance;
}

static int32_t *measure_fold_distance(const Terrain *terrain) {
    int32_t *distance = distance_from(terrain, TILE_FOLD);
    int32_t *depth = distance_from(terrain, TILE_OUTSIDE);
    for (size_t i = 0; i < terrain_size(terrain); i++) {
        if (distance[i] == 0 && depth[i] != WALK_UNREACHABLE) {
            distance[i] = -depth[i];
        }
    }
    free(depth);
    return distance;
}

static void store_arrow(int8_t arrow[2], Vec direction) {
    if (!vec_is_zero(direction)) {
        const Vec scaled = vec_with_length(vec_scale(direction, UNIT, 1), TILE_ARROW);
        arrow[0] = (int8_t)scaled.x;
        arrow[1] = (int8_t)scaled.y;
    }
}

static void survey_tile(Terrain *terrain, int32_t index) {
    Tile *tile = &terrain->tiles[index];
    const int32_t here = terrain->fold_distance[index];
    Vec inward = {0, 0};
    Vec open = {0, 0};
    for (size_t way = 0; way < COUNT_OF(around); way++) {
        const int32_t next = index + around[way].x + around[way].y * terrain->stride;
        if (((terrain->tiles[next].flags ^ tile->flags) & (TILE_SOLID | TILE_FOLD)) != 0) {
            tile->flags |= TILE_EDGE;
        }
        if (is_solid(terrain, next)) {
            open = vec_sub(open, around[way]);
        } else if (here != WALK_UNREACHABLE && can_walk(terrain, index, around[way])) {
            const int32_t gain = max32(0, here - terrain->fold_distance[next]);
            inward = vec_add(inward, vec_scale(around[way], gain, 1));
        }
    }
    tile->gate_distance = (uint8_t)min32(abs32(here) / WALK_STRAIGHT, UINT8_MAX);
    store_arrow(tile->inward, inward);
    store_arrow(tile->open, open);
}

Terrain terrain_make(const Level *level) {
    Terrain terrain = {.width = level->width, .height = level->height, .stride = level->width + 2};
    terrain.tiles = allocate(terrain_size(&terrain), sizeof *terrain.tiles);
    Tile *tile = terrain.tiles;
    for (int32_t row = -1; row <= level->height; row++) {
        for (int32_t column = -1; column <= level->width; column++, tile++) {
            const Ground ground = level_ground(level, column, row);
            tile->flags = (ground == GROUND_FOLD ? TILE_FOLD : TILE_OUTSIDE) |
                          (ground_is_solid(ground) ? TILE_SOLID : 0);
        }
    }
    terrain.fold_distance = measure_fold_distance(&terrain);
    for (int32_t index = 0; index < (int32_t)terrain_size(&terrain); index++) {
        if (!is_solid(&terrain, index)) {
            survey_tile(&terrain, index);
        }
    }
    return terrain;
}

void terrain_release(Terrain *terrain) {
    free(terrain->tiles);
    free(terrain->fold_distance);
    *terrain = (Terrain){0};
}
