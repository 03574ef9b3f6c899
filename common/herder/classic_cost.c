#include "herder/classic_cost.h"

enum {
    HORIZON_BEATS = 120, // 24 seconds
    LOOK_BEATS = 8,      // how often it takes stock on the way
    LAST_LOOK_WEIGHT = 4,

    // In the units of walking distance.
    WALL_COST = 6,
    LOOSE_COST = 5,
    FARTHEST = 1000 * WALK_STRAIGHT, // keeps the sums within 32 bits

    // In 256ths of those.
    RUN_COST = 10,       // for each pixel, so that the dog stands unless it has a reason
    STRAYING_COST = 200, // for each pixel beyond the leash
    PUSH_REWARD = 400,
    WIN_REWARD = 10000, // for each beat sooner

    LEASH = 200,             // pixels from the nearest loose sheep
    CLOSE_SQUARED = 20 * 20, // pressing from any nearer counts for no more
};

// Deep in the fold is best, since that keeps the gate clear. A wall is a bad place, since no dog
// can get behind a sheep there.
static int32_t tile_cost(const Terrain *terrain, Vec pixel) {
    const int32_t index = terrain_index(terrain, pixel);
    const Tile *tile = &terrain->tiles[index];
    const int32_t distance = min32(terrain->fold_distance[index], FARTHEST);
    if (distance < 0) {
        return distance / 2;
    }
    const bool by_wall = tile->gate_distance > 1 && (tile->flags & TILE_BY_WALL) != 0;
    return distance + (by_wall ? WALL_COST : 0);
}

// Blends the tiles under a sheep, so that every pixel counts.
static int32_t place_cost(const Terrain *terrain, Vec sheep) {
    const Vec into = {sheep.x % TILE_SIZE, sheep.y % TILE_SIZE};
    int32_t cost = 0;
    for (int32_t i = 0; i < 4; i++) {
        const Vec corner = {i % 2, i / 2};
        const int32_t share = (corner.x != 0 ? into.x : TILE_SIZE - into.x) *
                              (corner.y != 0 ? into.y : TILE_SIZE - into.y);
        cost += share * tile_cost(terrain, vec_add(sheep, vec_scale(corner, SPRITE_SIZE - 1, 1)));
    }
    return cost;
}

// How hard a dog pushes a sheep along `way`.
static int32_t push_along(Vec way, Vec sheep, const Dog *dog) {
    const Vec away = vec_sub(sheep, vec_to_pixels(dog->position));
    return vec_dot(way, away) * PUSH_REWARD / max32(vec_dot(away, away), CLOSE_SQUARED);
}

static int32_t others_push_along(Vec way, Vec sheep, const Forecast *forecast) {
    int32_t push = 0;
    for (int32_t k = 0; k < MAX_CLASSIC_DOGS; k++) {
        if (k != forecast->dog && dog_set_has(forecast->world.present, k)) {
            push += push_along(way, sheep, &forecast->world.dogs[k]);
        }
    }
    return push;
}

// Toward the fold, or first straight off a wall: in a corner, the one that the other dogs press it
// against the least, so that they come to agree.
static Vec wanted_way(Vec sheep, const Forecast *forecast) {
    const Terrain *terrain = forecast->world.terrain;
    const Tile *tile = &terrain->tiles[terrain_index_under(terrain, sheep)];
    const Vec inward = tile_arrow(tile->inward, TILE_ARROW);
    Vec wanted = vec_add(inward, tile_arrow(tile->open, TILE_ARROW));
    int32_t most = INT32_MIN;
    for (Facing facing = FACING_RIGHT; facing <= FACING_UP; facing++) {
        const Vec step = facing_step(facing);
        if (vec_dot(step, inward) > 0 && !terrain_fits(terrain, vec_sub(sheep, step))) {
            const Vec way = vec_scale(step, 2 * TILE_ARROW, 1);
            const int32_t push = others_push_along(way, sheep, forecast);
            wanted = push > most ? way : wanted;
            most = max32(most, push);
        }
    }
    return wanted;
}

// Among many dogs, no move of this one's may free a sheep that they pin. But if each is rewarded
// for its own share of the push, the sheep comes free.
static int32_t help_with(Vec sheep, const Forecast *forecast) {
    return push_along(wanted_way(sheep, forecast), sheep, &forecast->world.dogs[forecast->dog]) *
           forecast_dog_count(forecast);
}

static int32_t flock_cost(const Forecast *forecast) {
    int32_t cost = 0;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < forecast->world.sheep_count; i++) {
        const Vec sheep = vec_to_pixels(forecast->sheep[i].position);
        cost += place_cost(forecast->world.terrain, sheep);
        if (!forecast->sheep[i].penned) {
            cost += LOOSE_COST * TILE_SIZE * TILE_SIZE - help_with(sheep, forecast);
            nearest = min32(nearest, vec_length(vec_sub(sheep, forecast_dog_pixel(forecast))));
        }
    }
    return cost + max32(nearest - LEASH, 0) * STRAYING_COST;
}

static int32_t search_cost(Plan *plan, Forecast *forecast) {
    int32_t cost = 0;
    for (int32_t beat = 0; beat < HORIZON_BEATS; beat++) {
        plan_play_beat(plan, forecast);
        cost += vec_length(vec_sub(forecast->stray, forecast_dog_pixel(forecast)));
    }
    return cost;
}

int32_t plan_cost(Plan plan, Forecast forecast) {
    if (world_won(&forecast.world)) {
        return search_cost(&plan, &forecast);
    }
    int32_t cost = 0;
    for (int32_t left = HORIZON_BEATS - 1; left >= 0; left--) {
        cost += vec_length(plan_play_beat(&plan, &forecast)) * RUN_COST;
        if (world_won(&forecast.world)) {
            return cost - (left + HORIZON_BEATS) * WIN_REWARD;
        }
        if (left % LOOK_BEATS == 0) {
            cost += flock_cost(&forecast) * (left == 0 ? LAST_LOOK_WEIGHT : 1);
        }
    }
    return cost;
}
