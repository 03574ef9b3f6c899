#include "herder/team.h"

void team_steer(Team *team, DogSet dogs, const World *world, const Frame *frame,
                DogInput inputs[MAX_DOGS]) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (!dog_set_has(dogs, k)) {
            continue;
        }
        if (team->herders[k] == NULL) {
            team->herders[k] = herder_create(world->level, world->terrain, k);
        }
        if (world->tick % TICKS_PER_STEP == 0) {
            team->held[k] = herder_decide(team->herders[k], &world->dogs[k], frame);
        }
        inputs[k] = team->held[k];
        team->held[k].bark = false;
    }
}

void team_release(Team *team) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        herder_destroy(team->herders[k]);
    }
    *team = (Team){0};
}
