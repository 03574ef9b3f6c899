// With no chore to do, the dog takes up a post behind its quarry, on the side away from the fold,
// and the flock's wish to stay together does the rest.
#include "herder/pasture_herder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "herder/chores.h"
#include "herder/footwork.h"
#include "herder/quarry.h"

// Distances are in pixels and times in steps.
enum {
    CHOICE_STEPS = 5,    // between choices of quarry
    DETOUR_STEPS = 400,  // at most, between them on the way round something
    STANDOFF = 44,       // from the quarry to the post
    LEAST_STANDOFF = 18, // where a wall leaves no more
    CREEP_FROM = 10,
    CREEP_UNTIL = 24,
    BARK_FROM = 20,
    BARK_STEPS = 80,
};

typedef struct {
    const Level *level;
    const Terrain *terrain;
    int32_t dog;
    int32_t steps, last_choice, last_bark;
    Quarry quarry;
    Lore lore;
    Chores chores;
    Footwork footwork;
} PastureHerder;

static void *create(const Level *level, const Terrain *terrain, int32_t dog) {
    PastureHerder *herder = allocate(1, sizeof *herder);
    *herder = (PastureHerder){level, terrain, dog, .quarry = {.sheep = QUARRY_NONE}};
    chores_begin(&herder->chores, level, terrain);
    return herder;
}

static void destroy(void *state) {
    PastureHerder *herder = state;
    lore_release(&herder->lore);
    free(herder);
}

// Dogs take turns to choose, so that two do not swap jobs for ever.
static bool its_turn(const PastureHerder *herder, int32_t period) {
    return (herder->steps + herder->dog) % period == 0;
}

static void track_quarry(PastureHerder *herder, const Sight *sight) {
    Quarry *quarry = &herder->quarry;
    const SheepSprite *sheep = quarry->sheep >= 0 ? &sight->frame->sheep[quarry->sheep] : NULL;
    const bool in_sight = sheep != NULL && sees_loose(sight, sheep);
    const bool lost = quarry->sheep == QUARRY_NONE || (sheep != NULL && !in_sight);
    if (in_sight) {
        quarry->spot = sheep_spot(sheep);
    }
    if (herder->footwork.route.detour && quarry->sheep != QUARRY_NONE &&
        herder->steps - herder->last_choice < DETOUR_STEPS) {
        // The way round may lead out of sight of it, and past sheep that would look better.
        quarry->sheep = in_sight ? quarry->sheep : QUARRY_OUT_OF_VIEW;
    } else if (lost || its_turn(herder, CHOICE_STEPS)) {
        *quarry = choose_quarry(sight, &herder->lore, *quarry);
        herder->last_choice = herder->steps;
    }
}

// Straight behind the sheep or, if a wall is there, as near to that as a dog can stand.
static Vec post_behind(const Sight *sight, Vec sheep, Vec home) {
    enum { TURN = HEADINGS / 16, MOST_TURNS = 6 };
    const int32_t behind = heading_of(home) + HEADINGS / 2;
    const Vec to_dog = vec_sub(sight->position, sheep);
    const int32_t near_side = home.x * to_dog.y > home.y * to_dog.x ? -TURN : TURN;
    for (int32_t i = 1; i <= 2 * MOST_TURNS + 1; i++) {
        const Vec way = heading_vector(behind + i / 2 * (i % 2 == 0 ? near_side : -near_side));
        const int32_t run = clear_run(sight->terrain, sight->shut, sheep, way, STANDOFF);
        if (run >= LEAST_STANDOFF) {
            return vec_add(sheep, vec_scale(way, run, UNIT));
        }
    }
    return sheep;
}

// At its post and facing home, it creeps after a sheep that is keeping a walk, and now and then
// barks at it.
static void drive(PastureHerder *herder, const Sight *sight) {
    const Quarry *quarry = &herder->quarry;
    const Vec home = homeward(sight, quarry->breed, quarry->spot);
    const Vec post = post_behind(sight, quarry->spot, home);
    footwork_follow(&herder->footwork, sight, post);

    DogInput *input = &herder->footwork.input;
    const int32_t to_post = vec_length(vec_sub(post, sight->position));
    const int32_t aim = vec_dot(heading_vector(input->heading), home) / UNIT;
    const bool dawdles =
        quarry->sheep >= 0 && look_gait(sight->frame->sheep[quarry->sheep].look) != GAIT_RUN;
    input->creep =
        input->creep ? to_post < CREEP_UNTIL : to_post < CREEP_FROM && dawdles && aim > UNIT / 2;
    if (to_post < BARK_FROM && dawdles && aim > UNIT * 7 / 8 &&
        herder->steps - herder->last_bark >= BARK_STEPS &&
        dog_may_bark(sight->self, RULES_PASTURE)) {
        input->bark = true;
        herder->last_bark = herder->steps;
    }
}

static void do_chore(PastureHerder *herder, const Sight *sight, int32_t thing) {
    herder->quarry.sheep = QUARRY_NONE;
    if (sight->level->things[thing].kind == KIND_PLATE) {
        footwork_stand_on(&herder->footwork, sight, spot_on_thing(sight, thing));
    } else {
        footwork_bark_at(&herder->footwork, sight, thing);
    }
}

static DogInput decide(void *state, const Dog *self, const Frame *frame) {
    PastureHerder *herder = state;
    const Sight sight = sight_of(herder->level, herder->terrain, herder->dog, self, frame);
    herder->steps++;
    lore_learn(&herder->lore, &sight);
    if (herder->level->thing_count > 0 && its_turn(herder, CHORE_STEPS)) {
        chores_choose(&herder->chores, &sight);
    }
    if (herder->chores.thing != NO_THING) {
        do_chore(herder, &sight, herder->chores.thing);
        return herder->footwork.input;
    }
    track_quarry(herder, &sight);
    if (herder->quarry.sheep == QUARRY_NONE) {
        herder->footwork = (Footwork){0};
    } else {
        drive(herder, &sight);
    }
    return herder->footwork.input;
}

// Sent to the edge of a plate, it takes the middle.
static DogInput go_to(void *state, const Dog *self, const Frame *frame, Vec spot) {
    PastureHerder *herder = state;
    const Sight sight = sight_of(herder->level, herder->terrain, herder->dog, self, frame);
    const int32_t plate = plate_under(herder->level, spot);
    footwork_stand_on(&herder->footwork, &sight,
                      plate != NO_THING ? spot_on_thing(&sight, plate) : spot);
    return herder->footwork.input;
}

const Strategy pasture_strategy = {create, destroy, decide, go_to};
