#include "herder/footwork.h"

// Distances are in pixels, times in steps and shares in 256ths.
enum {
    BERTH = 104,        // it keeps this far from sheep that it would turn back
    HARM_ABREAST = 128, // of the harm that it would do from straight ahead of one
    SWERVE = 210,       // how hard it steers away from those sheep
    SKIRTING = 480,     // and round them
    SHY_STEPS = 40,     // held up by them for so long, it pushes through
    BOLD_STEPS = 30,
    SPACING = 36, // from other dogs
    SPACING_SHARE = 200,
    EASING = 44, // it slows this far from its goal
    CREEP_EASING = 10,
    SMOOTHING = 56, // of a change of mind that reaches the stick each step
    SPRINT_FROM = 120,
    ON_THE_SPOT = 6,
    BARRIER_REACH = 24, // it stops this far from a gate or a bramble
    BARK_RANGE = 72,
    BARK_STANDOFF = 36,
};

typedef enum {
    GOING_STRAIGHT,
    GOING_BEHIND, // round the sheep that it would turn back from the fold
    GOING_WIDE,   // round all, for it has business elsewhere
} Going;

// A quarter turn from v, to the side that `lean` is on.
static Vec sideways(Vec v, Vec lean) {
    const Vec side = {-v.y, v.x};
    return vec_dot(side, lean) < 0 ? vec_scale(side, -1, 1) : side;
}

// Away from the sheep that the dog should not disturb: UNIT long when right before one.
static Vec shyness(const Sight *sight, Going going) {
    const Box near = {sight->position.x - BERTH, sight->position.y - BERTH, 2 * BERTH, 2 * BERTH};
    Vec sum = {0, 0};
    int32_t worst = 0;
    for (int32_t id = 0; id < sight->frame->sheep_count; id++) {
        const SheepSprite *sheep = &sight->frame->sheep[id];
        if (!box_contains(near, sheep_spot(sheep)) || !sees_loose(sight, sheep)) {
            continue;
        }
        const Vec offset = vec_sub(sight->position, sheep_spot(sheep));
        const Vec from_sheep = vec_with_length(offset, UNIT);
        const Vec home = homeward(sight, level_breed(sight->level, id), sheep_spot(sheep));
        const int32_t ahead = going == GOING_WIDE ? UNIT : vec_dot(from_sheep, home) / UNIT;
        const int32_t harm =
            clamp32(ahead + HARM_ABREAST, 0, UNIT) * max32(BERTH - vec_length(offset), 0) / BERTH;
        sum = vec_add(sum, vec_scale(from_sheep, harm, UNIT));
        worst = max32(worst, harm);
    }
    return vec_with_length(sum, worst);
}

// Away from the other dogs that are close, so that they form a line and not a heap.
static Vec elbow_room(const Sight *sight) {
    Vec sum = {0, 0};
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(other_dogs(sight), k)) {
            const Vec offset = vec_sub(sight->position, dog_spot(sight, k));
            const int32_t closeness = max32(SPACING - vec_length(offset), 0);
            sum = vec_add(sum, vec_with_length(offset, closeness * SPACING_SHARE / SPACING));
        }
    }
    return sum;
}

// It goes round the sheep that it shies from, by the side that it is already making for, unless
// that would take it into a wall.
static Vec round_sheep(Footwork *footwork, const Sight *sight, Vec straight, Going going) {
    if (footwork->bold_steps > 0) {
        footwork->bold_steps--;
        return straight;
    }
    const Vec shy = shyness(sight, going);
    footwork->shy_steps = max32(footwork->shy_steps + (vec_dot(shy, straight) < 0 ? 1 : -1), 0);
    if (footwork->shy_steps >= SHY_STEPS) {
        footwork->shy_steps = 0;
        footwork->bold_steps = BOLD_STEPS;
    }
    Vec way = vec_add(straight, vec_scale(shy, SWERVE, UNIT));
    if (vec_dot(shy, straight) < 0) {
        const Vec lean = vec_add(straight, vec_scale(footwork->stick, 1, 2));
        way = vec_add(way, vec_scale(sideways(shy, lean), SKIRTING, UNIT));
    }
    way = vec_with_length(way, UNIT);
    const int32_t room = clear_run(sight->terrain, sight->shut, sight->position, way, TILE_SIZE);
    return room < TILE_SIZE ? straight : way;
}

static void push_stick(Footwork *footwork, Vec wanted) {
    footwork->stick =
        vec_add(footwork->stick, vec_scale(vec_sub(wanted, footwork->stick), SMOOTHING, UNIT));
    DogInput *input = &footwork->input;
    const int32_t push = min32(vec_length(footwork->stick), UNIT) * FULL_EFFORT;
    // A steady hand makes for a smaller stream of inputs.
    if (abs32(push - input->effort * UNIT) > UNIT * 3 / 4) {
        input->effort = (uint8_t)((push + UNIT / 2) / UNIT);
    }
    if (input->effort > 0) {
        input->heading = heading_of(footwork->stick);
    }
}

static void stand(Footwork *footwork) {
    footwork->stick = (Vec){0, 0};
    footwork->input = (DogInput){.heading = footwork->input.heading};
}

// A dog turns only while it moves.
static void bark_toward(Footwork *footwork, const Sight *sight, Vec way) {
    if (dog_may_bark(sight->self, RULES_PASTURE)) {
        footwork->input.bark = true;
        footwork->input.heading = heading_of(way);
        footwork->input.effort = (uint8_t)max32(footwork->input.effort, 1);
    }
}

static void go(Footwork *footwork, const Sight *sight, Vec goal, Going going, Vec nudge) {
    const int32_t distance = vec_length(vec_sub(goal, sight->position));
    const Vec next = route_next(&footwork->route, sight, goal);
    const Vec straight = vec_with_length(vec_sub(next, sight->position), UNIT);
    const int32_t barrier = thing_ahead(sight, straight, min32(distance, BARRIER_REACH));
    if (barrier != NO_THING) {
        stand(footwork);
        if (!thing_set_has(sight->shut_gates, barrier)) {
            bark_toward(footwork, sight, straight);
        }
        return;
    }
    DogInput *input = &footwork->input;
    const int32_t easing = input->creep ? CREEP_EASING : EASING;
    const Vec way =
        going == GOING_STRAIGHT ? straight : round_sheep(footwork, sight, straight, going);
    push_stick(footwork, vec_add(vec_scale(way, min32(distance, easing), easing), nudge));
    input->sprint =
        distance > (input->sprint ? SPRINT_FROM / 2 : SPRINT_FROM) && !sight->self->winded;
    input->bark = false;
}

void footwork_follow(Footwork *footwork, const Sight *sight, Vec post) {
    go(footwork, sight, post, GOING_BEHIND, elbow_room(sight));
}

void footwork_stand_on(Footwork *footwork, const Sight *sight, Vec spot) {
    const int32_t distance = vec_length(vec_sub(spot, sight->position));
    footwork->input.creep = false;
    if (distance <= ON_THE_SPOT) {
        stand(footwork);
    } else {
        go(footwork, sight, spot, distance < BERTH ? GOING_STRAIGHT : GOING_WIDE, (Vec){0, 0});
    }
}

void footwork_bark_at(Footwork *footwork, const Sight *sight, int32_t thing) {
    const Vec spot = spot_on_thing(sight, thing);
    const Vec way = vec_sub(spot, sight->position);
    const bool urgent = sight->level->things[thing].kind == KIND_WOLF;
    footwork->input.creep = false;
    if (vec_length(way) <= BARK_STANDOFF) {
        stand(footwork);
    } else {
        go(footwork, sight, spot, urgent ? GOING_STRAIGHT : GOING_WIDE, (Vec){0, 0});
    }
    if (vec_length(way) <= BARK_RANGE) {
        bark_toward(footwork, sight, way);
    }
}
