#include "sim/prey.h"

#include "sim/thing_tuning.h"

bool is_fair_game(const Actor *wolf, int32_t sheep) {
    const World *world = wolf->world;
    return sheep_is_loose(&world->sheep[sheep]) &&
           wilds_reach(&world->things->wilds, wolf->placed->link,
                       vec_to_pixels(world->sheep[sheep].position));
}

int32_t distance_to_dogs(const World *world, Vec subpixels) {
    int32_t least = INT32_MAX;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(world->present, k)) {
            least = min32(least, pixels_between(subpixels, world->dogs[k].position));
        }
    }
    return least;
}

static int32_t cost_of(const Actor *wolf, Vec prey) {
    const World *world = wolf->world;
    int32_t company = 0;
    for (int32_t id = 0; id < world->sheep_count && company < PREY_MOST_COMPANY; id++) {
        company += sheep_is_loose(&world->sheep[id]) &&
                   pixels_between(prey, world->sheep[id].position) < PREY_COMPANY_REACH;
    }
    return pixels_between(prey, wolf->thing->position) + company * PREY_COMPANY_COST +
           max32(PREY_GUARD_REACH - distance_to_dogs(world, prey), 0) * PREY_GUARD_COST;
}

// In a large flock it weighs only a few, from a random place on.
int32_t pick_straggler(const Actor *wolf) {
    World *world = wolf->world;
    const int32_t first = random_below(&world->random, world->sheep_count);
    int32_t best = NO_SHEEP;
    int32_t least = INT32_MAX;
    for (int32_t i = 0, weighed = 0; i < world->sheep_count && weighed < PREY_CANDIDATES; i++) {
        const int32_t id = (first + i) % world->sheep_count;
        if (is_fair_game(wolf, id)) {
            const int32_t cost = cost_of(wolf, world->sheep[id].position);
            best = cost < least ? id : best;
            least = min32(least, cost);
            weighed++;
        }
    }
    return best;
}

int32_t sheep_within_bite(const Actor *wolf) {
    const World *world = wolf->world;
    for (int32_t id = 0; id < world->sheep_count; id++) {
        if (pixels_between(wolf->thing->position, world->sheep[id].position) <= WOLF_BITE &&
            is_fair_game(wolf, id)) {
            return id;
        }
    }
    return NO_SHEEP;
}
