#include "herder/team.h"

// The herder starts afresh, for what it had in mind is out of date.
static void set_order(Team *team, int32_t dog, StayOrder order) {
    team->orders[dog] = order;
    herder_destroy(team->herders[dog]);
    team->herders[dog] = NULL;
}

static DogInput decide(const Team *team, int32_t dog, const World *world, const Frame *frame) {
    const StayOrder *order = &team->orders[dog];
    return order->standing ? herder_go_to(team->herders[dog], &world->dogs[dog], frame, order->spot)
                           : herder_decide(team->herders[dog], &world->dogs[dog], frame);
}

void team_steer(Team *team, DogSet dogs, const World *world, const Frame *frame,
                DogInput inputs[MAX_DOGS]) {
    const DogSet players = world->present & (DogSet)~dogs;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const StayOrder *order = &team->orders[k];
        if (order->standing && !(dog_set_has(dogs, k) && dog_set_has(players, order->giver))) {
            set_order(team, k, (StayOrder){0});
        }
        if (!dog_set_has(dogs, k)) {
            continue;
        }
        if (team->herders[k] == NULL) {
            team->herders[k] = herder_create(world->level, world->terrain, k);
        }
        if (world->tick % TICKS_PER_STEP == 0) {
            team->held[k] = decide(team, k, world, frame);
        }
        inputs[k] = team->held[k];
        team->held[k].bark = false;
    }
}

int32_t team_send(Team *team, DogSet dogs, const World *world, int32_t giver) {
    const Vec spot = vec_to_pixels(world->dogs[giver].position);
    int32_t nearest = NO_PARTNER;
    int32_t least = INT32_MAX;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const int32_t distance = vec_length(vec_sub(vec_to_pixels(world->dogs[k].position), spot));
        if (dog_set_has(dogs, k) && !team->orders[k].standing && distance < least) {
            nearest = k;
            least = distance;
        }
    }
    if (nearest != NO_PARTNER) {
        set_order(team, nearest, (StayOrder){true, giver, spot});
    }
    return nearest;
}

bool team_free(Team *team, int32_t dog, int32_t giver) {
    const bool obeying = team->orders[dog].standing && team->orders[dog].giver == giver;
    if (obeying) {
        set_order(team, dog, (StayOrder){0});
    }
    return obeying;
}

void team_release(Team *team) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        herder_destroy(team->herders[k]);
    }
    *team = (Team){0};
}
