// The dog takes up a post behind its quarry, on the side away from the fold, and the flock's wish
// to stay together does the rest.
#include "herder/pasture_herder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "herder/quarry.h"
#include "herder/route.h"

// Distances are in pixels, times in steps and shares in 256ths.
enum {
    CHOICE_STEPS = 5,    // between choices of quarry
    DETOUR_STEPS = 400,  // at most, between them on the way round something
    STANDOFF = 44,       // from the quarry to the post
    LEAST_STANDOFF = 18, // where a wall leaves no more
    BERTH = 104,         // it keeps this far from sheep that it would turn back
    HARM_ABREAST = 128,  // of the harm that it would do from straight ahead of one
    SWERVE = 210,        // how hard it steers away from those sheep
    SKIRTING = 480,      // and round them
    SPACING = 36,        // from other dogs
    SPACING_SHARE = 200,
    EASING = 44,    // it slows this far from its post
    SMOOTHING = 56, // of a change of mind that reaches the stick each step
    SPRINT_FROM = 120,
    CREEP_FROM = 10,
    CREEP_UNTIL = 24,
    BARK_FROM = 20,
    BARK_STEPS = 160,
};

typedef struct {
    const Level *level;
    const Terrain *terrain;
    int32_t dog;
    int32_t steps, last_choice, last_bark;
    Quarry quarry;
    Route route;
    Vec stick;      // UNIT long at full effort
    DogInput input; // the latest
} PastureHerder;

static void *create(const Level *level, const Terrain *terrain, int32_t dog) {
    PastureHerder *herder = allocate(1, sizeof *herder);
    *herder = (PastureHerder){level, terrain, dog, .quarry = {.sheep = QUARRY_NONE}};
    return herder;
}

static Vec homeward(const Terrain *terrain, Vec spot) {
    return tile_arrow(terrain->tiles[terrain_index_under(terrain, spot)].inward, UNIT);
}

// A quarter turn from v, to the side that `lean` is on.
static Vec sideways(Vec v, Vec lean) {
    const Vec side = {-v.y, v.x};
    return vec_dot(side, lean) < 0 ? vec_scale(side, -1, 1) : side;
}

static void track_quarry(PastureHerder *herder, const Sight *sight) {
    Quarry *quarry = &herder->quarry;
    const SheepSprite *sheep = quarry->sheep >= 0 ? &sight->frame->sheep[quarry->sheep] : NULL;
    const bool in_sight = sheep != NULL && sees_loose(sight, sheep);
    const bool lost = quarry->sheep == QUARRY_NONE || (sheep != NULL && !in_sight);
    if (in_sight) {
        quarry->spot = sheep_spot(sheep);
    }
    if (herder->route.detour && herder->steps - herder->last_choice < DETOUR_STEPS) {
        // The way round may lead out of sight of it, and past sheep that would look better.
        quarry->sheep = in_sight ? quarry->sheep : QUARRY_OUT_OF_VIEW;
    } else if (lost || (herder->steps + herder->dog) % CHOICE_STEPS == 0) {
        // Dogs take turns to choose, so that two do not swap quarries for ever.
        *quarry = choose_quarry(sight, *quarry);
        herder->last_choice = herder->steps;
    }
}

// Straight behind the sheep or, if a wall is there, as near to that as a dog can stand.
static Vec post_behind(const Sight *sight, Vec sheep) {
    enum { TURN = HEADINGS / 16, MOST_TURNS = 6 };
    const Vec home = homeward(sight->terrain, sheep);
    const int32_t behind = heading_of(home) + HEADINGS / 2;
    const Vec to_dog = vec_sub(sight->position, sheep);
    const int32_t near_side = home.x * to_dog.y > home.y * to_dog.x ? -TURN : TURN;
    for (int32_t i = 1; i <= 2 * MOST_TURNS + 1; i++) {
        const Vec way = heading_vector(behind + i / 2 * (i % 2 == 0 ? near_side : -near_side));
        const int32_t run = clear_run(sight->terrain, sheep, way, STANDOFF);
        if (run >= LEAST_STANDOFF) {
            return vec_add(sheep, vec_scale(way, run, UNIT));
        }
    }
    return sheep;
}

// Away from the sheep that the dog would turn back from the fold: UNIT long when right before one.
static Vec shyness(const Sight *sight) {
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
        const int32_t ahead =
            vec_dot(from_sheep, homeward(sight->terrain, sheep_spot(sheep))) / UNIT;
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
        const DogSprite *other = &sight->frame->dogs[k];
        if (k != sight->dog && dog_set_has(sight->frame->present, k)) {
            const Vec offset = vec_sub(sight->position, (Vec){other->x, other->y});
            const int32_t closeness = max32(SPACING - vec_length(offset), 0);
            sum = vec_add(sum, vec_with_length(offset, closeness * SPACING_SHARE / SPACING));
        }
    }
    return sum;
}

// It goes round the sheep that it shies from, by the side that it is already making for, unless
// that would take it into a wall.
static Vec way_to_post(PastureHerder *herder, const Sight *sight, Vec post) {
    const Vec next = route_next(&herder->route, sight->terrain, sight->position, post);
    const Vec straight = vec_with_length(vec_sub(next, sight->position), UNIT);
    const Vec shy = shyness(sight);
    Vec way = vec_add(straight, vec_scale(shy, SWERVE, UNIT));
    if (vec_dot(shy, straight) < 0) {
        const Vec lean = vec_add(straight, vec_scale(herder->stick, 1, 2));
        way = vec_add(way, vec_scale(sideways(shy, lean), SKIRTING, UNIT));
    }
    way = vec_with_length(way, UNIT);
    return clear_run(sight->terrain, sight->position, way, TILE_SIZE) < TILE_SIZE ? straight : way;
}

static void push_stick(PastureHerder *herder, Vec wanted) {
    herder->stick =
        vec_add(herder->stick, vec_scale(vec_sub(wanted, herder->stick), SMOOTHING, UNIT));
    DogInput *input = &herder->input;
    const int32_t push = min32(vec_length(herder->stick), UNIT) * FULL_EFFORT;
    // A steady hand makes for a smaller stream of inputs.
    if (abs32(push - input->effort * UNIT) > UNIT * 3 / 4) {
        input->effort = (uint8_t)((push + UNIT / 2) / UNIT);
    }
    if (input->effort > 0) {
        input->heading = heading_of(herder->stick);
    }
}

// It sprints when far from its post. Once there and facing home, it creeps after a sheep that is
// keeping a walk, and now and then barks at it.
static void press_buttons(PastureHerder *herder, const Sight *sight, const Dog *self,
                          int32_t to_post) {
    DogInput *input = &herder->input;
    const Quarry *quarry = &herder->quarry;
    const int32_t aim =
        vec_dot(heading_vector(input->heading), homeward(sight->terrain, quarry->spot)) / UNIT;
    const bool dawdles =
        quarry->sheep >= 0 && look_gait(sight->frame->sheep[quarry->sheep].look) != GAIT_RUN;

    input->sprint = to_post > (input->sprint ? SPRINT_FROM / 2 : SPRINT_FROM) && !self->winded;
    input->creep =
        input->creep ? to_post < CREEP_UNTIL : to_post < CREEP_FROM && dawdles && aim > UNIT / 2;
    input->bark = to_post < BARK_FROM && dawdles && aim > UNIT * 7 / 8 &&
                  herder->steps - herder->last_bark >= BARK_STEPS &&
                  dog_may_bark(self, RULES_PASTURE);
    if (input->bark) {
        herder->last_bark = herder->steps;
    }
}

static DogInput decide(void *state, const Dog *self, const Frame *frame) {
    PastureHerder *herder = state;
    const Vec position = vec_to_pixels(self->position);
    const Sight sight = {herder->terrain, frame, herder->dog, position,
                         view_round(herder->level, position, VIEW_WIDTH)};
    herder->steps++;
    track_quarry(herder, &sight);
    if (herder->quarry.sheep == QUARRY_NONE) {
        herder->route = (Route){0};
        return (DogInput){0};
    }
    const Vec post = post_behind(&sight, herder->quarry.spot);
    const int32_t to_post = vec_length(vec_sub(post, position));
    const int32_t easing = herder->input.creep ? CREEP_FROM : EASING;
    const Vec way = vec_scale(way_to_post(herder, &sight, post), min32(to_post, easing), easing);
    push_stick(herder, vec_add(way, elbow_room(&sight)));
    press_buttons(herder, &sight, self, to_post);
    return herder->input;
}

const Strategy pasture_strategy = {create, free, decide};
