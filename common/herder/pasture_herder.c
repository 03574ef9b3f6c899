#include "herder/pasture_herder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "herder/quarry.h"
#include "herder/route.h"

// Distances are in pixels and times in steps.
enum {
    CHOICE_STEPS = 5,
    STANDOFF = 40,
    LEAST_STANDOFF = 18,
    BERTH = 88,
    SWERVE = 240,
    EASING = 44,
    SMOOTHING = 68,
    SPRINT_FROM = 140,
    HARM_ABREAST = 128,
    SPACING = 36,
    SPACING_SHARE = 200,
    BARK_STEPS = 80,
    BARK_FROM = 20,
    SKIRTING = 560,
};

typedef struct {
    const Level *level;
    const Terrain *terrain;
    int32_t dog;
    int32_t steps, next_bark;
    Quarry quarry;
    Route route;
    Vec stick; // UNIT long at full effort
    DogInput input;
} PastureHerder;

static void *create(const Level *level, const Terrain *terrain, int32_t dog) {
    PastureHerder *herder = allocate(1, sizeof *herder);
    *herder = (PastureHerder){level, terrain, dog, .quarry = {.sheep = QUARRY_NONE}};
    return herder;
}

static Vec homeward(const Terrain *terrain, Vec spot) {
    return tile_arrow(terrain->tiles[terrain_index_under(terrain, spot)].inward, UNIT);
}

static Vec sideways(Vec v) {
    return (Vec){-v.y, v.x};
}

static void track_quarry(PastureHerder *herder, const Sight *sight) {
    Quarry *quarry = &herder->quarry;
    bool lost = quarry->sheep == QUARRY_NONE;
    if (quarry->sheep >= 0) {
        const SheepSprite *sheep = &sight->frame->sheep[quarry->sheep];
        lost = !sees_loose(sight, sheep);
        quarry->spot = lost ? quarry->spot : sheep_spot(sheep);
    }
    // Dogs take turns to choose, so that two do not swap quarries for ever.
    if (lost || (herder->steps + herder->dog) % CHOICE_STEPS == 0) {
        *quarry = choose_quarry(sight, *quarry);
    }
}

// Straight behind the sheep or, if a wall is there, as near to that as a dog can stand.
static Vec post_behind(const Sight *sight, Vec sheep) {
    const Vec home = homeward(sight->terrain, sheep);
    const int32_t behind = heading_of(home) + HEADINGS / 2;
    const int32_t near_side = vec_dot(sideways(home), vec_sub(sight->position, sheep)) > 0 ? -1 : 1;
    for (int32_t i = 1; i <= 13; i++) {
        const Vec way =
            heading_vector(behind + i / 2 * (i % 2 == 0 ? near_side : -near_side) * HEADINGS / 16);
        const int32_t run = clear_run(sight->terrain, sheep, way, STANDOFF);
        if (run >= LEAST_STANDOFF) {
            return vec_add(sheep, vec_scale(way, run, UNIT));
        }
    }
    return sheep;
}

// Away from the sheep that the dog would turn back from the fold: UNIT long when right beside one.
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

static Vec way_to_post(PastureHerder *herder, const Sight *sight, Vec post) {
    const Vec next = route_next(&herder->route, sight->terrain, sight->position, post);
    const int32_t distance = vec_length(vec_sub(post, sight->position));
    const Vec way = vec_with_length(vec_sub(next, sight->position), UNIT);
    const Vec shy = shyness(sight);

    // It goes round the sheep that it shies from, by the side that it is already making for.
    const Vec round = sideways(shy);
    const int32_t side = vec_dot(round, vec_add(way, vec_scale(herder->stick, 1, 2))) < 0 ? -1 : 1;
    const int32_t against = vec_dot(shy, way) < 0;
    const Vec swerve =
        vec_add(vec_scale(shy, SWERVE, UNIT), vec_scale(round, side * against * SKIRTING, UNIT));
    Vec bent = vec_with_length(vec_add(way, swerve), UNIT);
    if (clear_run(sight->terrain, sight->position, bent, 12) < 12) {
        bent = way;
    }
    return vec_add(vec_with_length(bent, min32(distance * UNIT / EASING, UNIT)), elbow_room(sight));
}

static DogInput decide(void *state, const Dog *self, const Frame *frame) {
    PastureHerder *herder = state;
    const Vec position = vec_to_pixels(self->position);
    const Sight sight = {herder->terrain, frame, herder->dog, position,
                         view_round(herder->level, position, VIEW_WIDTH)};
    herder->steps++;
    track_quarry(herder, &sight);
    if (herder->quarry.sheep == QUARRY_NONE) {
        return (DogInput){0};
    }
    const Vec post = post_behind(&sight, herder->quarry.spot);
    const Vec wanted = way_to_post(herder, &sight, post);
    herder->stick =
        vec_add(herder->stick, vec_scale(vec_sub(wanted, herder->stick), SMOOTHING, UNIT));

    DogInput *input = &herder->input;
    const int32_t distance = vec_length(vec_sub(post, position));
    input->effort = (uint8_t)min32((vec_length(herder->stick) * FULL_EFFORT + UNIT * 2 / 3) / UNIT,
                                   FULL_EFFORT);
    input->heading = input->effort > 0 ? heading_of(herder->stick) : input->heading;
    input->sprint = distance > (input->sprint ? SPRINT_FROM / 2 : SPRINT_FROM) && !self->winded;
    const Vec home = homeward(sight.terrain, herder->quarry.spot);
    input->bark = herder->steps >= herder->next_bark && herder->quarry.sheep >= 0 &&
                  distance < BARK_FROM &&
                  look_gait(frame->sheep[herder->quarry.sheep].look) != GAIT_RUN &&
                  vec_dot(heading_vector(input->heading), home) > UNIT * UNIT * 7 / 8 &&
                  dog_may_bark(self, RULES_PASTURE);
    if (input->bark) {
        herder->next_bark = herder->steps + BARK_STEPS;
    }
    return *input;
}

const Strategy pasture_strategy = {create, free, decide};
