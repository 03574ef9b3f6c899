#include "sim/pasture_sheep.h"

#include "sim/pasture.h"
#include "sim/slide.h"
#include "sim/tuning.h"

typedef struct {
    const Neighbours *neighbours;
    const Pressure *pressure;
    const Tile *tile;
    Random *random;
} Situation;

static Vec widened(const int16_t v[2]) {
    return (Vec){v[0], v[1]};
}

static void narrow(int16_t stored[2], Vec v) {
    stored[0] = (int16_t)v.x;
    stored[1] = (int16_t)v.y;
}

static Vec arrow(const int8_t v[2], int32_t length) {
    return vec_scale((Vec){v[0], v[1]}, length, TILE_ARROW);
}

static Vec weighted(Vec sum, Vec v, int32_t weight) {
    return vec_add(sum, vec_scale(v, weight, UNIT));
}

static void aim_toward(Sheep *sheep, Vec direction) {
    narrow(sheep->aim, vec_with_length(direction, UNIT));
}

static void set_mood(Sheep *sheep, Mood mood, int32_t longest, Random *random) {
    sheep->mood = (uint8_t)mood;
    sheep->timer = (uint8_t)(longest / 4 + random_below(random, longest - longest / 4));
}

Sheep pasture_new_sheep(Random *random) {
    Sheep sheep = {.gait = GAIT_REST, .mood = MOOD_GRAZE};
    sheep.flocking = (uint8_t)(FLOCKING_LEAST + random_below(random, FLOCKING_RANGE));
    sheep.timidity = (int16_t)(TIMIDITY_LEAST + random_below(random, TIMIDITY_RANGE));
    sheep.timer = (uint8_t)random_below(random, GRAZE_STEPS);
    aim_toward(&sheep, heading_vector(random_below(random, HEADINGS)));
    sheep.facing = (uint8_t)facing_of(widened(sheep.aim));
    return sheep;
}

// Each of the three ways to behave below sets the sheep's aim and returns the speed it wants.

static int32_t flee(Sheep *sheep, const Situation *now) {
    const Neighbours *neighbours = now->neighbours;
    Vec way = weighted(widened(sheep->aim), neighbours->heading, WEIGHT_HEADING);
    way = vec_add(way, vec_scale(neighbours->middle, WEIGHT_BUNCH * sheep->flocking, 48 * 150));
    way = weighted(way, neighbours->jostle, WEIGHT_BUNCH);
    way = vec_add(way, arrow(now->tile->open, WEIGHT_WALL));
    way = vec_add(
        way, arrow(now->tile->inward, now->tile->gate_distance <= GATE_REACH ? WEIGHT_GATE : 0));
    if (sheep->mood == MOOD_BOLT && sheep->timer > 0) {
        way = weighted(way, heading_vector(sheep->bolt_heading), WEIGHT_FLIGHT);
    } else {
        way = weighted(way, widened(now->pressure->away), WEIGHT_DOG);
        // It will look about for a while once it is calm.
        sheep->mood = MOOD_LOOK;
        sheep->timer = (uint8_t)(sheep->timidity % LOOK_STEPS);
    }
    aim_toward(sheep, way);

    const int32_t speed = SHEEP_SLOWEST_DRIVEN + (SHEEP_FASTEST - SHEEP_SLOWEST_DRIVEN) *
                                                     (sheep->fear - ALARM_DRIVEN) /
                                                     (FULL_ALARM - ALARM_DRIVEN);
    return min32(speed, max32(neighbours->clear_speed, speed / 6));
}

static void choose_pastime(Sheep *sheep, const Situation *now) {
    if (sheep->mood != MOOD_LOOK) {
        set_mood(sheep, MOOD_LOOK, LOOK_STEPS, now->random);
    } else if (random_below(now->random, 3) > 0) {
        set_mood(sheep, MOOD_GRAZE, GRAZE_STEPS, now->random);
    } else {
        set_mood(sheep, MOOD_AMBLE, AMBLE_STEPS, now->random);
        Vec way = heading_vector(random_below(now->random, HEADINGS));
        way = vec_add(way, arrow(now->tile->open, UNIT));
        aim_toward(sheep, vec_add(way, vec_scale(now->neighbours->middle, sheep->flocking, UNIT)));
    }
}

static int32_t idle(Sheep *sheep, const Situation *now) {
    if (sheep->timer == 0 || sheep->mood == MOOD_BOLT) {
        choose_pastime(sheep, now);
    }
    const Vec away = widened(now->pressure->away);
    // No sheep walks into the fold of its own accord.
    const bool at_gate = now->tile->gate_distance <= 1;
    if (at_gate) {
        aim_toward(sheep, arrow(now->tile->inward, -UNIT));
    } else if (vec_length(away) > UNIT / 8) {
        aim_toward(sheep, vec_add(widened(sheep->aim), away));
    } else if (sheep->mood != MOOD_AMBLE) {
        return 0;
    }
    return now->neighbours->clear_speed >= SHEEP_AMBLE_SPEED ? SHEEP_AMBLE_SPEED : 0;
}

// A penned sheep walks on, away from the gate, trying to each side when it meets the others.
static int32_t settle(Sheep *sheep, const Situation *now) {
    const Vec inward = arrow(now->tile->inward, UNIT);
    if (sheep->timer == 0) {
        set_mood(sheep, MOOD_AMBLE, LOOK_STEPS, now->random);
        const Vec swerve = heading_vector(random_below(now->random, HEADINGS));
        aim_toward(sheep, weighted(inward, swerve, UNIT * 7 / 8));
        return 0;
    }
    if (now->tile->gate_distance <= 2) {
        aim_toward(sheep, vec_add(widened(sheep->aim), inward));
        return clamp32(now->neighbours->clear_speed, SHEEP_AMBLE_SPEED, SHEEP_SETTLING_SPEED);
    }
    const bool has_room = now->neighbours->clear_speed >= SHEEP_SETTLING_SPEED / 2;
    if (sheep->mood == MOOD_AMBLE && (!has_room || vec_dot(inward, widened(sheep->aim)) <= 0)) {
        sheep->mood = sheep->timer % 4 == 0 ? MOOD_LOOK : MOOD_GRAZE;
    }
    return sheep->mood == MOOD_AMBLE ? min32(now->neighbours->clear_speed, SHEEP_SETTLING_SPEED)
                                     : 0;
}

static Vec jostled(Vec jostle) {
    const Vec push = vec_scale(jostle, JOSTLE_SPEED, UNIT);
    const int32_t size = vec_length(push);
    if (size <= JOSTLE_IGNORED) {
        return (Vec){0, 0};
    }
    return vec_scale(push, min32(size - JOSTLE_IGNORED, JOSTLE_SPEED), size);
}

static Vec next_velocity(const Sheep *sheep, const Situation *now, int32_t speed) {
    const Vec wanted = weighted(jostled(now->neighbours->jostle), widened(sheep->aim), speed);
    const Vec present = widened(sheep->velocity);
    Vec velocity = weighted(present, vec_sub(wanted, present), SHEEP_AGILITY);
    if (now->pressure->closeness > DOG_REACH - TOUCH_REACH) {
        velocity = vec_add(velocity, widened(now->pressure->scramble));
        velocity = vec_with_length(velocity, min32(vec_length(velocity), SHEEP_FASTEST * 3 / 2));
    }
    const bool still = max32(vec_length(wanted), vec_length(velocity)) < SHEEP_STILL_SPEED;
    return still ? (Vec){0, 0} : velocity;
}

// A driven sheep that a wall has stopped goes along it. With nowhere to go it faces the dog, and in
// the end it bolts past.
static void meet_wall(Sheep *sheep, const Situation *now, Vec velocity) {
    const Vec open = arrow(now->tile->open, UNIT);
    if (vec_length(velocity) >= SHEEP_SLOWEST_DRIVEN / 2) {
        sheep->cornered = 0;
        aim_toward(sheep, vec_add(widened(sheep->aim), vec_with_length(velocity, UNIT / 2)));
    } else if (++sheep->cornered >= CORNERED_STEPS) {
        Vec side = {-open.y, open.x};
        side = vec_scale(side, vec_dot(side, widened(now->pressure->to_dog)) > 0 ? -1 : 1, 1);
        sheep->cornered = 0;
        sheep->mood = MOOD_BOLT;
        sheep->timer = BOLT_STEPS;
        sheep->bolt_heading = heading_of(vec_add(open, side));
    }
}

static void move(World *world, Sheep *sheep, const Situation *now, Vec velocity) {
    const Vec unhindered = velocity;
    if ((now->tile->flags & TILE_EDGE) == 0) {
        sheep->position = vec_add(sheep->position, velocity);
    } else {
        slide(world->terrain, sheep->penned ? TILE_OUTSIDE : TILE_SOLID, &sheep->position,
              &velocity);
        if (!sheep->penned &&
            (terrain_cover(world->terrain, vec_to_pixels(sheep->position)) & TILE_OUTSIDE) == 0) {
            sheep->penned = true;
            sheep->mood = MOOD_AMBLE;
            sheep->timer = LOOK_STEPS;
            world->penned++;
        }
    }
    narrow(sheep->velocity, velocity);
    if (vec_is_zero(vec_sub(unhindered, velocity))) {
        sheep->cornered = 0;
    } else if (sheep->fear > ALARM_DRIVEN && !sheep->penned) {
        meet_wall(sheep, now, velocity);
    } else if (sheep->mood == MOOD_AMBLE) {
        sheep->mood = MOOD_GRAZE;
    }
}

// Each threshold gives a little, so that a sheep near one does not flicker between two looks.
static void choose_pose(Sheep *sheep, const Pressure *pressure) {
    const Vec velocity = widened(sheep->velocity);
    const int32_t speed = vec_length(velocity);
    if (speed > (sheep->gait >= GAIT_WALK ? SHEEP_STILL_SPEED : 2 * SHEEP_STILL_SPEED)) {
        const int32_t run = sheep->gait == GAIT_RUN ? SHEEP_RUN_SPEED * 2 / 3 : SHEEP_RUN_SPEED;
        sheep->gait = speed > run && !sheep->penned ? GAIT_RUN : GAIT_WALK;
        sheep->facing = (uint8_t)facing_toward(
            (Facing)sheep->facing, weighted(velocity, widened(sheep->aim), SHEEP_AMBLE_SPEED));
        return;
    }
    sheep->gait = sheep->mood == MOOD_GRAZE ? GAIT_REST : GAIT_STAND;
    if (sheep->cornered > 1 && pressure->closeness > 0) {
        sheep->facing = (uint8_t)facing_toward((Facing)sheep->facing, widened(pressure->to_dog));
    }
}

static int32_t next_alarm(const Sheep *sheep, const Situation *now) {
    const int32_t kept = sheep->fear * ALARM_KEPT;
    if (sheep->penned) {
        return kept >> 8;
    }
    const int32_t caught = now->neighbours->alarm * ALARM_CAUGHT;
    return min32(max32(max32(kept, caught), now->pressure->fright * sheep->timidity) >> 8,
                 FULL_ALARM);
}

void pasture_step_sheep(World *world, Sheep *sheep, const Neighbours *neighbours,
                        const Pressure *pressure) {
    const Terrain *terrain = world->terrain;
    const Situation now = {
        neighbours, pressure,
        &terrain->tiles[terrain_index_under(terrain, vec_to_pixels(sheep->position))],
        &world->random};
    sheep->fear = (int16_t)next_alarm(sheep, &now);
    sheep->timer = (uint8_t)max32(sheep->timer - 1, 0);

    int32_t speed = 0;
    if (sheep->penned) {
        speed = settle(sheep, &now);
    } else {
        speed = sheep->fear > ALARM_DRIVEN ? flee(sheep, &now) : idle(sheep, &now);
    }
    move(world, sheep, &now, next_velocity(sheep, &now, speed));
    choose_pose(sheep, pressure);
    if (pressure->closeness > DOG_REACH - BLEAT_REACH &&
        random_below(&world->random, BLEAT_ODDS) == 0) {
        sheep->bleats++;
    }
}
