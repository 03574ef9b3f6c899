#include "herder/route.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    STRIDE = 6, // pixels between the spots that are tried along a line
    PLAN_STEPS = STEPS_PER_SECOND,
    GOAL_DRIFT = 2 * TILE_SIZE, // a goal that has moved farther needs a new plan
    LOOK_AHEAD = 16,            // tiles
    UNVISITED = 0,              // any other mark is 1 + the way that the search came in by
    START = WAYS + 1,
};

int32_t clear_run(const Terrain *terrain, Vec from, Vec direction, int32_t limit) {
    for (int32_t run = STRIDE; run <= limit; run += STRIDE) {
        if (!terrain_fits(terrain, vec_add(from, vec_scale(direction, run, UNIT)))) {
            return run - STRIDE;
        }
    }
    return limit;
}

static bool in_the_clear(const Terrain *terrain, Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    const int32_t length = vec_length(way);
    return clear_run(terrain, from, vec_with_length(way, UNIT), length) == length;
}

// Searches outward from one tile until it reaches another. The caller frees the marks.
static uint8_t *search(const Terrain *terrain, int32_t from, int32_t to) {
    uint8_t *marks = allocate(terrain_size(terrain), sizeof *marks);
    int32_t *queue = allocate(terrain_size(terrain), sizeof *queue);
    size_t tail = 0;
    queue[tail++] = from;
    marks[from] = START;
    for (size_t head = 0; head < tail && marks[to] == UNVISITED; head++) {
        for (int32_t way = 0; way < WAYS; way++) {
            const int32_t next = terrain_next(terrain, queue[head], way);
            if (marks[next] == UNVISITED && terrain_can_walk(terrain, queue[head], way)) {
                marks[next] = (uint8_t)(1 + way);
                queue[tail++] = next;
            }
        }
    }
    free(queue);
    return marks;
}

// The farthest spot along the shortest walk that can be reached in a straight line.
static Vec first_corner(const Terrain *terrain, Vec from, Vec goal) {
    uint8_t *marks =
        search(terrain, terrain_index_under(terrain, goal), terrain_index_under(terrain, from));
    Vec corner = goal;
    Vec spot = {(from.x + SPRITE_SIZE / 2) & -TILE_SIZE, (from.y + SPRITE_SIZE / 2) & -TILE_SIZE};
    for (int32_t i = 0; i < LOOK_AHEAD; i++) {
        const uint8_t mark = marks[terrain_index(terrain, spot)];
        if (mark == UNVISITED || mark == START) {
            break;
        }
        spot = vec_sub(spot, vec_scale(way_step(mark - 1), TILE_SIZE, 1));
        if (i == 0 || in_the_clear(terrain, from, spot)) {
            corner = spot;
        }
    }
    free(marks);
    return corner;
}

Vec route_next(Route *route, const Terrain *terrain, Vec from, Vec goal) {
    const bool at_waypoint =
        route->detour && vec_length(vec_sub(route->waypoint, from)) < STRIDE * 2;
    if (--route->steps_left <= 0 || at_waypoint ||
        vec_length(vec_sub(goal, route->goal)) > GOAL_DRIFT) {
        route->goal = goal;
        route->steps_left = PLAN_STEPS;
        route->detour = terrain_fits(terrain, goal) && !in_the_clear(terrain, from, goal);
        route->waypoint = route->detour ? first_corner(terrain, from, goal) : goal;
    }
    return route->detour ? route->waypoint : goal;
}
