#include "herder/classic_herder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "herder/classic_cost.h"
#include "herder/route.h"

enum {
    CYCLE_BEATS = 3,
    THOUGHT_PER_STEP = 144, // three trials, for one dog and five sheep
    BARK_STEPS = 30,        // about as long as a bark's fear lasts
    BOLD_FEAR = 13,
};

// It works in cycles: while the dog runs the start of its plan, it improves the rest.
typedef struct {
    Knowledge knowledge;
    Random random;
    int32_t steps;
    Forecast latest;       // the last frame that it saw
    Vec runs[CYCLE_BEATS]; // what the dog does in this cycle
    Forecast ahead;        // the end of this cycle
    Plan plan;             // from there on
    int32_t cost;
    int32_t thought; // what is left of the allowance for trying plans
    Route route;     // to where it has been sent
} ClassicHerder;

static void *create(const Level *level, const Terrain *terrain, int32_t dog) {
    ClassicHerder *herder = allocate(1, sizeof *herder);
    herder->knowledge = knowledge_make(level, terrain, dog);
    herder->random = random_seeded(dog);
    return herder;
}

// In proportion to the time that it takes to try a plan.
static int32_t price_of_trial(const Forecast *forecast) {
    return (forecast->world.sheep_count + 1) * (forecast_dog_count(forecast) + 7);
}

static void try_plan(ClassicHerder *herder, const Plan *plan) {
    const int32_t cost = plan_cost(*plan, herder->ahead);
    herder->thought -= price_of_trial(&herder->ahead);
    if (cost < herder->cost) {
        herder->cost = cost;
        herder->plan = *plan;
    }
}

static void begin_cycle(ClassicHerder *herder) {
    herder->ahead = herder->latest;
    for (int32_t beat = 0; beat < CYCLE_BEATS; beat++) {
        herder->runs[beat] = plan_play_beat(&herder->plan, &herder->ahead);
    }
    herder->cost = INT32_MAX;
    try_plan(herder, &herder->plan);
}

// A bark wakes up a bold sheep. The more dogs there are, the less need of one.
static bool wants_bark(const Forecast *forecast) {
    const int32_t enough = BOLD_FEAR / forecast_dog_count(forecast);
    bool bold = false;
    for (int32_t i = 0; i < forecast->world.sheep_count; i++) {
        bold |= !forecast->sheep[i].penned && forecast->sheep[i].fear < enough;
    }
    return bold;
}

static DogInput decide(void *state, const Dog *self, const Frame *frame) {
    ClassicHerder *herder = state;
    const Vec pixel = vec_to_pixels(self->position);
    knowledge_learn(&herder->knowledge, &herder->latest, pixel, frame);
    herder->latest = forecast_make(&herder->knowledge, pixel, frame);

    const int32_t step = herder->steps++ % (CYCLE_BEATS * BEAT_STEPS);
    herder->thought += THOUGHT_PER_STEP;
    if (step == 0) {
        begin_cycle(herder);
    }
    while (herder->thought >= price_of_trial(&herder->ahead)) {
        const Plan plan = plan_varied(herder->plan, &herder->ahead, &herder->random);
        try_plan(herder, &plan);
    }

    const Vec run = herder->runs[step / BEAT_STEPS];
    return (DogInput){.heading = heading_of(run),
                      .effort = step % BEAT_STEPS < vec_length(run) ? FULL_EFFORT : 0,
                      .bark = herder->steps % BARK_STEPS == 0 && wants_bark(&herder->latest)};
}

// It runs along the longer axis of its way, or along the other if a corner is there.
static DogInput go_to(void *state, const Dog *self, const Frame *frame, Vec spot) {
    ClassicHerder *herder = state;
    const Knowledge *known = &herder->knowledge;
    const Sight sight = sight_of(known->level, known->terrain, known->dog, self, frame);
    const Vec way = vec_sub(route_next(&herder->route, &sight, spot), sight.position);
    const Vec first = abs32(way.x) > abs32(way.y) ? (Vec){way.x, 0} : (Vec){0, way.y};
    const bool blocked =
        !terrain_fits(known->terrain, vec_add(sight.position, facing_step(facing_of(first))));
    const Vec run = blocked ? vec_sub(way, first) : first;
    return (DogInput){.heading = heading_of(run), .effort = vec_is_zero(run) ? 0 : FULL_EFFORT};
}

const Strategy classic_strategy = {create, free, decide, go_to};
