#include "herder/classic_plan.h"

#include <string.h>

#include "base/memory.h"

enum {
    LONGEST_LEG = 40,   // beats
    FIELD_LEG_ODDS = 8, // one new leg in so many leads to a fixed spot
    NEAR_REACH = 24,    // pixels from a sheep
    FAR_REACH = 80,
    ROAMING_REACH = 160, // pixels from the dog
    NUDGE = 10,          // pixels or beats
    CLOSE_ENOUGH = 2,    // pixels: a dog that ran for less would twitch to and fro
};

// From the dog to the leg's place. Zero if that goes by a sheep that is out of mind.
static Vec leg_gap(const Leg *leg, const Forecast *forecast) {
    const Vec gap = vec_sub(leg->spot, forecast_dog_pixel(forecast));
    if (!leg->by_sheep) {
        return gap;
    }
    for (int32_t i = 0; i < forecast->world.sheep_count; i++) {
        if (forecast->ids[i] == leg->sheep_id) {
            return vec_add(gap, vec_to_pixels(forecast->sheep[i].position));
        }
    }
    return (Vec){0, 0};
}

// As far as the dog gets in a beat, across a gap along one axis.
static Vec run_across(Vec gap, const Forecast *forecast) {
    const Surroundings surroundings = {RULES_CLASSIC, forecast->world.terrain, forecast->sheep,
                                       forecast->world.sheep_count, 0};
    const int32_t most = abs32(gap.x + gap.y) > CLOSE_ENOUGH ? BEAT_STEPS : 0;
    for (int32_t pixels = most; pixels > 0; pixels--) {
        const Vec run = {sign32(gap.x) * pixels, sign32(gap.y) * pixels};
        if (classic_dog_fits(vec_add(forecast_dog_pixel(forecast), run), &surroundings)) {
            return run;
        }
    }
    return (Vec){0, 0};
}

static Vec run_leg(const Leg *leg, const Forecast *forecast) {
    const Vec gap = leg_gap(leg, forecast);
    const Vec first = leg->vertical_first ? (Vec){0, gap.y} : (Vec){gap.x, 0};
    const Vec run = run_across(first, forecast);
    return vec_is_zero(run) ? run_across(vec_sub(gap, first), forecast) : run;
}

static void remove_leg(Plan *plan, int32_t at) {
    plan->leg_count--;
    memmove(&plan->legs[at], &plan->legs[at + 1], (size_t)(plan->leg_count - at) * sizeof(Leg));
}

// A full plan loses its last leg.
static void insert_leg(Plan *plan, int32_t at, Leg leg) {
    plan->leg_count = min32(plan->leg_count + 1, PLAN_LEGS);
    at = min32(at, plan->leg_count - 1);
    memmove(&plan->legs[at + 1], &plan->legs[at], (size_t)(plan->leg_count - at - 1) * sizeof(Leg));
    plan->legs[at] = leg;
}

Vec plan_play_beat(Plan *plan, Forecast *forecast) {
    const Vec run = plan->leg_count > 0 ? run_leg(&plan->legs[0], forecast) : (Vec){0, 0};
    forecast_beat(forecast, run);
    if (plan->leg_count > 1 && --plan->legs[0].beats <= 0) {
        remove_leg(plan, 0);
    }
    return run;
}

static int32_t random_within(Random *random, int32_t reach) {
    return random_below(random, 2 * reach + 1) - reach;
}

static Vec random_offset(Random *random, int32_t reach) {
    const int32_t x = random_within(random, reach);
    return (Vec){x, random_within(random, reach)};
}

static Leg random_leg(const Forecast *forecast, Random *random) {
    Leg leg = {.beats = 1 + random_below(random, LONGEST_LEG)};
    leg.vertical_first = random_below(random, 2) == 0;
    leg.by_sheep = !world_won(&forecast->world) && random_below(random, FIELD_LEG_ODDS) != 0;
    if (leg.by_sheep) {
        leg.sheep_id = forecast->ids[random_below(random, forecast->world.sheep_count)];
        leg.spot = random_offset(random, random_below(random, 2) == 0 ? NEAR_REACH : FAR_REACH);
    } else {
        leg.spot = vec_add(forecast_dog_pixel(forecast), random_offset(random, ROAMING_REACH));
    }
    return leg;
}

Plan plan_varied(Plan plan, const Forecast *forecast, Random *random) {
    enum { MOVE, RETIME, DROP, REPLACE, ADD_BEFORE, ADD_AFTER, NEW_ENDING };
    static const int32_t changes[] = {MOVE,       MOVE,      RETIME,    DROP,       REPLACE,
                                      ADD_BEFORE, ADD_AFTER, ADD_AFTER, NEW_ENDING, NEW_ENDING};
    const int32_t change = changes[random_below(random, (int32_t)COUNT_OF(changes))];
    const int32_t at = random_below(random, max32(plan.leg_count, 1));
    Leg *leg = &plan.legs[at];
    switch (plan.leg_count > 0 ? change : NEW_ENDING) {
    case MOVE:
        leg->spot = vec_add(leg->spot, random_offset(random, NUDGE));
        break;
    case RETIME:
        leg->beats = max32(leg->beats + random_within(random, NUDGE), 1);
        break;
    case DROP:
        remove_leg(&plan, at);
        break;
    case REPLACE:
        *leg = random_leg(forecast, random);
        break;
    case ADD_BEFORE:
        insert_leg(&plan, at, random_leg(forecast, random));
        break;
    case ADD_AFTER:
        leg->beats = 1 + random_below(random, LONGEST_LEG);
        insert_leg(&plan, at + 1, random_leg(forecast, random));
        break;
    default:
        plan.leg_count = at;
        for (int32_t more = random_below(random, 3); more >= 0; more--) {
            insert_leg(&plan, plan.leg_count, random_leg(forecast, random));
        }
    }
    return plan;
}
