#include "herder/herder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "herder/classic_herder.h"
#include "herder/pasture_herder.h"

static const Strategy *const strategies[RULES_COUNT] = {
    [RULES_CLASSIC] = &classic_strategy,
    [RULES_PASTURE] = &pasture_strategy,
};

struct Herder {
    const Strategy *strategy;
    void *state;
};

Herder *herder_create(const Level *level, const Terrain *terrain, int32_t dog) {
    Herder *herder = allocate(1, sizeof *herder);
    herder->strategy = strategies[level->rules];
    herder->state = herder->strategy->create(level, terrain, dog);
    return herder;
}

void herder_destroy(Herder *herder) {
    if (herder != NULL) {
        herder->strategy->destroy(herder->state);
    }
    free(herder);
}

DogInput herder_decide(Herder *herder, const Dog *self, const Frame *frame) {
    return herder->strategy->decide(herder->state, self, frame);
}

DogInput herder_go_to(Herder *herder, const Dog *self, const Frame *frame, Vec spot) {
    return herder->strategy->go_to(herder->state, self, frame, spot);
}
