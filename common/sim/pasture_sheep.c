#include "sim/pasture_sheep.h"

#include "sim/pasture.h"
#include "sim/slide.h"
#include "sim/tuning.h"

static void set_mood(Sheep *sheep, Mood mood, int32_t longest, Random *random) {
    sheep->mood = (uint8_t)mood;
    sheep->timer = (uint8_t)(longest / 4 + random_below(random, longest - longest / 4));
}

Sheep pasture_new_sheep(Random *random) {
    Sheep sheep = {.gait = GAIT_REST, .mood = MOOD_GRAZE};
    sheep.flocking = (uint8_t)(FLOCKING_LEAST + random_below(random, FLOCKING_RANGE));
    sheep.timidity = (int16_t)(TIMIDITY_LEAST + random_below(random, TIMIDITY_RANGE));
    sheep.timer = (uint8_t)(1 + random_below(random, GRAZE_STEPS));
    const Vec aim = heading_vector(random_below(random, HEADINGS));
    sheep.aim[0] = (int16_t)aim.x;
    sheep.aim[1] = (int16_t)aim.y;
    sheep.facing = (uint8_t)facing_of(aim);
    return sheep;
}

// Any way at all, but rather toward company, and never into a wall or of its own accord to the
// fold.
static Vec way_to_amble(const Sheep *sheep, const Tile *tile, Vec company, Random *random) {
    if (!sheep->penned && tile->gate_distance <= GATEWAY_DEPTH) {
        return tile_arrow(tile->inward, -UNIT);
    }
    Vec way = heading_vector(random_below(random, HEADINGS));
    way = vec_add(way, tile_arrow(tile->open, UNIT));
    return vec_add(way, vec_with_length(company, sheep->penned ? -UNIT / 2 : sheep->flocking));
}

void sheep_choose_pastime(Sheep *sheep, const Tile *tile, Octet *octet, int32_t lane,
                          Random *random) {
    if (sheep->mood == MOOD_BOLT || octet->alarm[lane] > ALARM_DRIVEN) {
        set_mood(sheep, MOOD_LOOK, LOOK_STEPS, random);
    } else if (sheep->mood != MOOD_GRAZE) {
        set_mood(sheep, MOOD_GRAZE, GRAZE_STEPS, random);
    } else if (random_below(random, sheep->penned ? AMBLE_ODDS_IN_FOLD : AMBLE_ODDS) > 0) {
        set_mood(sheep, MOOD_LOOK, LOOK_STEPS, random);
    } else {
        set_mood(sheep, MOOD_AMBLE, AMBLE_STEPS, random);
        const Vec company = vecs_get(&octet->neighbours.company, lane);
        vecs_set(&octet->aim, lane,
                 vec_with_length(way_to_amble(sheep, tile, company, random), UNIT));
    }
}

// With a dog in front and a wall behind, a sheep stands at bay, and in the end bolts past the dog.
static void feel_cornered(Sheep *sheep, const Tile *tile, Vec away, Vec velocity) {
    const Vec open = tile_arrow(tile->open, UNIT);
    const bool trapped = vec_dot(open, away) < -CORNERED_PRESSURE * UNIT &&
                         vec_length(velocity) < SHEEP_SLOWEST_DRIVEN && sheep->mood != MOOD_BOLT;
    sheep->cornered = trapped ? (uint8_t)(sheep->cornered + 1) : 0;
    if (sheep->cornered >= CORNERED_STEPS) {
        const Vec side = {-open.y, open.x};
        sheep->cornered = 0;
        sheep->mood = MOOD_BOLT;
        sheep->timer = BOLT_STEPS;
        sheep->bolt_heading =
            heading_of(vec_add(open, vec_scale(side, vec_dot(side, away) < 0 ? -1 : 1, 1)));
    }
}

void sheep_move_at_edge(World *world, Sheep *sheep, const Tile *tile, Octet *octet, int32_t lane) {
    Vec velocity = vecs_get(&octet->velocity, lane);
    if (!vec_is_zero(velocity)) {
        slide(world->terrain, sheep->penned ? TILE_OUTSIDE : TILE_SOLID, &sheep->position,
              &velocity);
        vecs_set(&octet->velocity, lane, velocity);
    }
    if (sheep->penned) {
        return;
    }
    feel_cornered(sheep, tile, vecs_get(&octet->pressure.away, lane), velocity);
    if ((tile->flags & TILE_FOLD) != 0 &&
        (terrain_cover(world->terrain, vec_to_pixels(sheep->position)) & TILE_OUTSIDE) == 0) {
        sheep->penned = true;
        sheep->cornered = 0;
        set_mood(sheep, MOOD_LOOK, LOOK_STEPS, &world->random);
        world->penned++;
    }
}
