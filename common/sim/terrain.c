#include "sim/terrain.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/distances.h"
#include "sim/tuning.h"

// Distances for each tile that are needed only to work out its arrows.
typedef struct {
    int32_t *to_wall, *to_gap;
    int32_t *by_flock; // to the fold, by a way that leaves room for a flock
} Survey;

static bool is_wall(const Terrain *terrain, int32_t index) {
    return (terrain->tiles[index].flags & TILE_WALL) != 0;
}

static bool can_stand(const Terrain *terrain, int32_t index) {
    return (terrain->tiles[index].flags & (TILE_SOLID | TILE_BARRED)) == 0;
}

static void store_arrow(int8_t arrow[2], Vec v) {
    arrow[0] = (int8_t)clamp32(v.x, -INT8_MAX, INT8_MAX);
    arrow[1] = (int8_t)clamp32(v.y, -INT8_MAX, INT8_MAX);
}

static Vec as_arrow(Vec direction) {
    return vec_with_length(vec_scale(direction, UNIT, 1), TILE_ARROW);
}

// How many open tiles lie this way from one, counted no further than GAP_WIDTH.
static int32_t room_beside(const Terrain *terrain, int32_t index, int32_t stride) {
    int32_t room = 0;
    while (room < GAP_WIDTH && !is_wall(terrain, index + (room + 1) * stride)) {
        room++;
    }
    return room;
}

static bool is_narrow(const Terrain *terrain, int32_t index, int32_t stride) {
    return room_beside(terrain, index, stride) + room_beside(terrain, index, -stride) < GAP_WIDTH;
}

static void mark_edges(Terrain *terrain, int32_t index) {
    Tile *tile = &terrain->tiles[index];
    Vec open = {0, 0};
    tile->flags |= (tile->flags & TILE_TAKEN) != 0 ? TILE_EDGE : 0;
    for (int32_t way = 0; way < WAYS; way++) {
        const int32_t next = terrain_next(terrain, index, way);
        if (((terrain->tiles[next].flags ^ tile->flags) & (TILE_WALL | TILE_FOLD)) != 0 ||
            obstacle_under(&terrain->obstacles, ALL_THINGS, terrain_corner(terrain, next)) !=
                NULL) {
            tile->flags |= TILE_EDGE;
        }
        if (is_wall(terrain, next)) {
            tile->flags |= TILE_BY_WALL;
            open = vec_sub(open, way_step(way));
        }
    }
    if (is_narrow(terrain, index, 1) != is_narrow(terrain, index, terrain->stride)) {
        tile->flags |= TILE_GAP;
    }
    store_arrow(tile->open, as_arrow(open));
}

// The way in which a distance falls (or rises, with a `sign` of -1) from a tile.
static Vec downhill(const Terrain *terrain, const int32_t *distance, int32_t index, int32_t sign) {
    Vec sum = {0, 0};
    for (int32_t way = 0; way < WAYS && distance[index] != WALK_UNREACHABLE; way++) {
        if (way_leads_on(terrain, distance, index, way)) {
            const int32_t gain =
                sign * (distance[index] - distance[terrain_next(terrain, index, way)]);
            sum = vec_add(sum, vec_scale(way_step(way), max32(gain, 0), 1));
        }
    }
    return as_arrow(sum);
}

// All of `weight` within half of `reach`, fading to none at `reach`.
static int32_t fading(int32_t weight, int32_t distance, int32_t reach) {
    const int32_t half = reach * WALK_STRAIGHT / 2;
    return weight * min32(2 * half - min32(distance, 2 * half), half) / half;
}

// A moving sheep shies from a wall, though hardly if that turns it back from the way home. Near a
// gap or the fold's gate it makes for the opening, and in the fold it walks on.
static Vec draw_at(const Terrain *terrain, const Survey *survey, int32_t index) {
    const Tile *tile = &terrain->tiles[index];
    const Vec inward = tile_arrow(tile->inward, UNIT);
    const Vec from_wall =
        vec_scale(downhill(terrain, survey->to_wall, index, -1),
                  fading(WEIGHT_WALL, survey->to_wall[index], WALL_REACH), TILE_ARROW);
    const int32_t backward = max32(-vec_dot(from_wall, inward) / UNIT, 0);
    const int32_t gate = fading(WEIGHT_GATE, abs32(terrain->fold_distance[index]), GATE_REACH);
    const int32_t elsewhere =
        (tile->flags & TILE_FOLD) != 0
            ? WEIGHT_FOLD
            : fading(WEIGHT_GAP, survey->to_gap[index], GAP_REACH) + backward / 2;
    return vec_add(from_wall, vec_scale(inward, max32(gate, elsewhere), UNIT));
}

static void survey_tile(Terrain *terrain, const Survey *survey, int32_t index) {
    Tile *tile = &terrain->tiles[index];
    const int32_t distance = terrain->fold_distance[index];
    tile->gate_distance = (uint8_t)min32(abs32(distance) / WALK_STRAIGHT, UINT8_MAX);
    store_arrow(tile->inward, downhill(terrain, survey->by_flock, index, 1));
    store_arrow(tile->draw, draw_at(terrain, survey, index));
}

static Ground ground_under(const Terrain *terrain, const Level *level, int32_t index) {
    return level_ground(level, index % terrain->stride - 1, index / terrain->stride - 1);
}

static uint8_t first_flags(const Terrain *terrain, Ground ground, Breed breed, int32_t index) {
    const Vec tile = vec_scale(terrain_corner(terrain, index), 1, TILE_SIZE);
    const bool home = ground == breed_fold(breed);
    return (home ? TILE_FOLD : TILE_OUTSIDE) | (ground_is_solid(ground) ? TILE_SOLID : 0) |
           (ground_is_fold(ground) && !home ? TILE_BARRED : 0) |
           (scenery_takes_tile(&terrain->obstacles, tile) ? TILE_TAKEN : 0);
}

// Makes the tiles and the fold's distances.
static void survey_for(Terrain *terrain, const Level *level, Breed breed) {
    const int32_t size = (int32_t)terrain_size(terrain);
    terrain->tiles = allocate((size_t)size, sizeof *terrain->tiles);
    for (int32_t index = 0; index < size; index++) {
        terrain->tiles[index].flags =
            first_flags(terrain, ground_under(terrain, level, index), breed, index);
    }
    for (int32_t index = 0; index < size; index++) {
        if (can_stand(terrain, index)) {
            mark_edges(terrain, index);
        }
    }
    terrain->fold_distance = distances_to_fold(terrain, NULL);
    Survey survey = {.to_wall = distances_to_flag(terrain, TILE_BY_WALL, NULL),
                     .to_gap = distances_to_flag(terrain, TILE_GAP, NULL)};
    survey.by_flock = distances_to_fold(terrain, survey.to_wall);
    for (int32_t index = 0; index < size; index++) {
        if (can_stand(terrain, index)) {
            survey_tile(terrain, &survey, index);
        }
    }
    free(survey.to_wall);
    free(survey.to_gap);
    free(survey.by_flock);
}

static uint8_t *measure_drag(const Terrain *terrain, const Level *level) {
    uint8_t *drag = NULL;
    for (int32_t index = 0; index < (int32_t)terrain_size(terrain); index++) {
        const Ground ground = ground_under(terrain, level, index);
        if (!ground_is_solid(ground) && ground_pace(ground) < UNIT) {
            drag = drag != NULL ? drag : allocate(terrain_size(terrain), 1);
            drag[index] = (uint8_t)(UNIT - ground_pace(ground));
        }
    }
    return drag;
}

Terrain terrain_make(const Level *level) {
    Terrain terrain = {.width = level->width,
                       .height = level->height,
                       .stride = level->width + 2,
                       .obstacles = obstacles_make(level)};
    terrain.drag = measure_drag(&terrain, level);
    if (level->black_sheep > 0) {
        terrain.black = duplicate(&terrain, 1, sizeof terrain);
        survey_for(terrain.black, level, BREED_BLACK);
    }
    survey_for(&terrain, level, BREED_WHITE);
    return terrain;
}

void terrain_release(Terrain *terrain) {
    if (terrain->black != NULL) {
        free(terrain->black->tiles);
        free(terrain->black->fold_distance);
        free(terrain->black);
    }
    free(terrain->tiles);
    free(terrain->fold_distance);
    free(terrain->drag);
    obstacles_release(&terrain->obstacles);
    *terrain = (Terrain){0};
}
