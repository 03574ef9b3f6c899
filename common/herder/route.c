#include "herder/route.h"

#include "herder/walks.h"

enum {
    STRIDE = 6, // pixels between the spots that are tried along a line
    PLAN_STEPS = STEPS_PER_SECOND,
    GOAL_DRIFT = 2 * TILE_SIZE, // a goal that has moved farther needs a new plan
    LOOK_AHEAD = 16,            // tiles
};

int32_t clear_run(const Terrain *terrain, ThingSet shut, Vec from, Vec direction, int32_t limit) {
    for (int32_t run = STRIDE; run <= limit; run += STRIDE) {
        if (!terrain_fits_past(terrain, shut, vec_add(from, vec_scale(direction, run, UNIT)))) {
            return run - STRIDE;
        }
    }
    return limit;
}

int32_t thing_ahead(const Sight *sight, Vec direction, int32_t limit) {
    if (sight->shut == 0) {
        return NO_THING;
    }
    const int32_t run = clear_run(sight->terrain, sight->shut, sight->position, direction, limit);
    const Vec stop = vec_add(sight->position, vec_scale(direction, run + STRIDE, UNIT));
    return run < limit && terrain_fits(sight->terrain, stop) &&
                   !terrain_fits_past(sight->terrain, sight->shut, stop)
               ? obstacle_under(&sight->terrain->obstacles, sight->shut, stop)->thing
               : NO_THING;
}

static bool in_the_clear(const Sight *sight, ThingSet shut, Vec to) {
    const Vec way = vec_sub(to, sight->position);
    const int32_t length = vec_length(way);
    return clear_run(sight->terrain, shut, sight->position, vec_with_length(way, UNIT), length) ==
           length;
}

// The farthest spot along the shortest walk that can be reached in a straight line.
static Vec first_corner(const Sight *sight, Vec goal) {
    const Vec from = sight->position;
    ThingSet shut = sight->shut_gates;
    Walks walks = walks_from(sight, shut, goal, &from);
    if (shut != 0 && walk_length(&walks, from) == WALK_UNREACHABLE) {
        shut = 0;
        walks_release(&walks);
        walks = walks_from(sight, shut, goal, &from);
    }
    Vec corner = goal;
    Vec spot = {(from.x + SPRITE_SIZE / 2) & -TILE_SIZE, (from.y + SPRITE_SIZE / 2) & -TILE_SIZE};
    for (int32_t i = 0; i < LOOK_AHEAD && walk_back(&walks, &spot); i++) {
        if (i == 0 || in_the_clear(sight, shut, spot)) {
            corner = spot;
        }
    }
    walks_release(&walks);
    return corner;
}

Vec route_next(Route *route, const Sight *sight, Vec goal) {
    const bool at_waypoint =
        route->detour && vec_length(vec_sub(route->waypoint, sight->position)) < STRIDE * 2;
    if (--route->steps_left <= 0 || at_waypoint ||
        vec_length(vec_sub(goal, route->goal)) > GOAL_DRIFT) {
        route->goal = goal;
        route->steps_left = PLAN_STEPS;
        route->detour = box_contains(level_field(sight->level), box_middle(sprite_box(goal))) &&
                        !in_the_clear(sight, sight->shut_gates, goal);
        route->waypoint = route->detour ? first_corner(sight, goal) : goal;
    }
    return route->detour ? route->waypoint : goal;
}
