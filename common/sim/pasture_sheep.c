#include "sim/pasture_sheep.h"

#include "sim/pasture.h"
#include "sim/slide.h"
#include "sim/tuning.h"

Sheep pasture_new_sheep(Random *random) {
    Sheep sheep = {.gait = GAIT_REST, .mood = MOOD_GRAZE};
    sheep.flocking = (int16_t)(FLOCKING_LEAST + random_below(random, FLOCKING_RANGE));
    sheep.timidity = (int16_t)(TIMIDITY_LEAST + random_below(random, TIMIDITY_RANGE));
    sheep.timer = (int16_t)(1 + random_below(random, GRAZE_STEPS));
    const Vec aim = heading_vector(random_below(random, HEADINGS));
    sheep.aim[0] = (int16_t)aim.x;
    sheep.aim[1] = (int16_t)aim.y;
    sheep.facing = (int16_t)facing_of(aim);
    return sheep;
}

static void set_mood(const Member *member, SheepMood mood, Random *random) {
    static const int32_t longest[] = {[MOOD_LOOK] = LOOK_STEPS,
                                      [MOOD_GRAZE] = GRAZE_STEPS,
                                      [MOOD_AMBLE] = AMBLE_STEPS,
                                      [MOOD_BOLT] = BOLT_STEPS,
                                      [MOOD_ENTER] = ENTER_STEPS};
    member->sheep->mood = (int16_t)mood;
    member->octet->timer[member->lane] =
        (int16_t)(longest[mood] - random_below(random, longest[mood] * 2 / 3));
}

// Any way at all, but rather toward company and away from walls. In the fold it looks for room.
static Vec way_to_amble(const Member *member, Random *random) {
    const Sheep *sheep = member->sheep;
    const Vec company = vecs_get(&member->octet->neighbours.company, member->lane);
    Vec way = heading_vector(random_below(random, HEADINGS));
    way = vec_add(way, tile_arrow(member->tile->open, UNIT));
    return vec_add(way, vec_with_length(company, sheep->penned ? -UNIT : sheep->flocking / 2));
}

static void choose_pastime(const Member *member, Random *random) {
    const Sheep *sheep = member->sheep;
    const bool calm = sheep->mood != MOOD_BOLT && sheep->fear <= ALARM_DRIVEN;
    if (calm && sheep->mood != MOOD_GRAZE) {
        set_mood(member, MOOD_GRAZE, random);
    } else if (calm && random_below(random, sheep->penned ? AMBLE_ODDS_IN_FOLD : AMBLE_ODDS) == 0) {
        set_mood(member, MOOD_AMBLE, random);
        vecs_set(&member->octet->aim, member->lane,
                 vec_with_length(way_to_amble(member, random), UNIT));
    } else {
        set_mood(member, MOOD_LOOK, random);
    }
}

// With a dog in front and a wall behind, a sheep stands at bay, and in the end bolts past the dog.
static void feel_cornered(const Member *member, Vec move, Random *random) {
    Sheep *sheep = member->sheep;
    const Vec open = tile_arrow(member->tile->open, UNIT);
    const Vec away = vecs_get(&member->octet->pressure.away, member->lane);
    const bool trapped = vec_dot(open, away) < -CORNERED_PRESSURE * UNIT &&
                         vec_length(move) < SHEEP_SLOWEST_DRIVEN && sheep->mood != MOOD_BOLT &&
                         !sheep->penned;
    sheep->cornered = (int16_t)(trapped ? sheep->cornered + 1 : 0);
    if (sheep->cornered >= CORNERED_STEPS) {
        const Vec side = {-open.y, open.x};
        sheep->cornered = 0;
        sheep->bolt_heading =
            heading_of(vec_add(open, vec_scale(side, vec_dot(side, away) < 0 ? -1 : 1, 1)));
        set_mood(member, MOOD_BOLT, random);
    }
}

// A penned sheep stays in the fold, and a calm one stays out: only a dog's work can win a round.
static uint8_t barriers(const Terrain *terrain, const Sheep *sheep) {
    if (sheep->penned) {
        return TILE_OUTSIDE;
    }
    const bool balks = sheep->fear <= ALARM_DRIVEN &&
                       (terrain_cover(terrain, vec_to_pixels(sheep->position)) & TILE_FOLD) == 0;
    return TILE_SOLID | TILE_BARRED | (balks ? TILE_FOLD : 0);
}

static void meet_edge(World *world, const Member *member) {
    Sheep *sheep = member->sheep;
    Vec velocity = vecs_get(&member->octet->velocity, member->lane);
    Vec position = sheep->position;
    const Terrain *terrain = terrain_for(world->terrain, sheep->breed);
    slide(terrain, (Barriers){barriers(terrain, sheep), world->shut}, &position, &velocity);
    vecs_set(&member->octet->velocity, member->lane, vec_sub(position, sheep->position));
    if (!sheep->penned && (member->tile->flags & TILE_FOLD) != 0 &&
        (terrain_cover(terrain, vec_to_pixels(position)) & TILE_OUTSIDE) == 0) {
        sheep->penned = true;
        set_mood(member, MOOD_ENTER, &world->random);
        world->penned++;
    }
}

void attend_sheep(World *world, const Member *member) {
    if (member->octet->timer[member->lane] == 0) {
        choose_pastime(member, &world->random);
    }
    if ((member->tile->flags & TILE_EDGE) != 0) {
        meet_edge(world, member);
    }
    feel_cornered(member, vecs_get(&member->octet->velocity, member->lane), &world->random);
}
