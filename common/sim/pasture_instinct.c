#include "sim/pasture_instinct.h"

#include "sim/tuning.h"

static inline Vecs weighted(Vecs sum, Vecs v, int32_t weight) {
    return vecs_add(sum, vecs_share(v, lanes_of(weight)));
}

// Alarm rises over a few steps, so that it is seen to ripple through a flock, and ebbs slowly.
// In the fold it is the urge to make room: each newcomer starts it, and dogs add nothing.
static Lanes next_alarm(const Octet *sheep, Lanes penned) {
    const Lanes fright = lanes_share(sheep->pressure.fright, sheep->timidity);
    const Lanes panic = (sheep->mood == MOOD_BOLT) & FULL_ALARM;
    const Lanes entering = (sheep->mood == MOOD_ENTER) & ENTERING_ALARM;
    const Lanes own = lanes_pick(penned, entering, lanes_max(fright, panic));
    const Lanes caught =
        lanes_share(sheep->neighbours.alarm,
                    lanes_pick(penned, lanes_of(ALARM_CAUGHT_IN_FOLD), lanes_of(ALARM_CAUGHT)));
    const Lanes cause = lanes_clamp(lanes_max(own, caught - 1), 0, FULL_ALARM);
    const Lanes ebbed = lanes_share(sheep->alarm, lanes_pick(penned, lanes_of(ALARM_KEPT_IN_FOLD),
                                                             lanes_of(ALARM_KEPT))) -
                        1;
    const Lanes risen = sheep->alarm + lanes_share(cause - sheep->alarm, lanes_of(ALARM_RISE));
    return lanes_pick(cause > sheep->alarm, risen, lanes_max(ebbed, cause));
}

// A driven sheep flees the dogs, follows those more alarmed than itself and closes up on the rest.
static Vecs way_in_field(const Octet *sheep) {
    const Vecs away = vecs_where(sheep->mood != MOOD_BOLT, sheep->pressure.away);
    const Vecs bunching =
        vecs_share(sheep->neighbours.company, lanes_share(sheep->flocking, lanes_of(WEIGHT_BUNCH)));
    return weighted(vecs_add(sheep->neighbours.lead, bunching), away, WEIGHT_DOG);
}

// A penned one walks steadily on, toward room.
static Vecs way_in_fold(const Octet *sheep) {
    return weighted(vecs_share(sheep->aim, lanes_of(WEIGHT_AIM_IN_FOLD)), sheep->neighbours.company,
                    -WEIGHT_ROOM_IN_FOLD);
}

static Vecs driven_way(const Octet *sheep, Lanes penned) {
    Vecs way = vecs_add(sheep->draw, vecs_pick(penned, way_in_fold(sheep), way_in_field(sheep)));
    way = weighted(way, sheep->aim, WEIGHT_AIM);
    way = weighted(way, sheep->velocity, WEIGHT_MOMENTUM);
    return weighted(way, sheep->neighbours.jostle, WEIGHT_JOSTLE);
}

static Lanes driven_speed(const Octet *sheep, Lanes penned) {
    enum { GAIN = (SHEEP_FASTEST - SHEEP_SLOWEST_DRIVEN) * UNIT / (FULL_ALARM - ALARM_DRIVEN) };
    const Lanes speed =
        SHEEP_SLOWEST_DRIVEN + lanes_share(sheep->alarm - ALARM_DRIVEN, lanes_of(GAIN));
    return lanes_pick(penned, lanes_min(speed, lanes_of(SHEEP_SETTLING_SPEED)), speed);
}

static Vecs next_velocity(const Octet *sheep, Lanes speed) {
    Vecs wanted = weighted(vecs_along(sheep->aim, speed), sheep->neighbours.jostle, JOSTLE_SHARE);
    wanted = vecs_add(wanted, vecs_where(sheep->mood != MOOD_BOLT, sheep->pressure.scramble));

    // It takes more to start a sheep than to keep it going, so a crowd comes truly to rest.
    const Lanes standing = (sheep->velocity.x | sheep->velocity.y) == 0;
    const Lanes least =
        lanes_pick(standing, lanes_of(SHEEP_START_SPEED), lanes_of(SHEEP_STOP_SPEED));
    const Lanes moves = vecs_length(wanted) >= least;
    const Vecs change =
        vecs_sub(vecs_where(moves, vecs_clamp(wanted, SHEEP_SPEED_LIMIT)), sheep->velocity);
    const Lanes agility =
        SHEEP_AGILITY + lanes_share(sheep->pressure.fright, lanes_of(STARTLE_SHARE));
    const Vecs velocity = vecs_add(sheep->velocity, vecs_share(change, agility));
    return vecs_where(moves | (vecs_length(velocity) >= SHEEP_STOP_SPEED), velocity);
}

void octet_steer(Octet *sheep) {
    const Lanes penned = sheep->penned != 0;
    sheep->alarm = next_alarm(sheep, penned);
    const Lanes driven = sheep->alarm > ALARM_DRIVEN;

    // A calm sheep keeps to the way it chose, but gives a dog room.
    const Lanes shy = ~penned & (vecs_length(sheep->pressure.away) > SHY_PRESSURE);
    const Lanes ambling = shy | (sheep->mood == MOOD_AMBLE);
    const Vecs calm_way = vecs_add(sheep->aim, vecs_where(shy, sheep->pressure.away));
    const Vecs way = vecs_pick(driven, driven_way(sheep, penned), calm_way);
    sheep->aim = vecs_pick(driven | shy, vecs_direction(way), sheep->aim);

    const Lanes speed =
        lanes_pick(driven, driven_speed(sheep, penned), ambling & SHEEP_AMBLE_SPEED);
    const Lanes at_bay = sheep->cornered >= AT_BAY_STEPS;
    sheep->velocity = next_velocity(sheep, lanes_share(speed & ~at_bay, sheep->neighbours.freedom));
}

// As facing_toward, but slower to turn.
static Lanes facings_toward(Lanes facing, Vecs way) {
    const Lanes sideways = lanes_abs(way.x) > lanes_abs(way.y);
    const Lanes nearest =
        lanes_pick(sideways, lanes_pick(way.x > 0, lanes_of(FACING_RIGHT), lanes_of(FACING_LEFT)),
                   lanes_pick(way.y > 0, lanes_of(FACING_DOWN), lanes_of(FACING_UP)));
    const Lanes along = lanes_pick((facing & 1) == 0, way.x, way.y);
    const Lanes ahead = lanes_pick(facing < FACING_LEFT, along, -along);
    return lanes_pick(ahead * 2 >= lanes_max(lanes_abs(way.x), lanes_abs(way.y)), facing, nearest);
}

// Each threshold gives a little, so that a sheep near one does not flicker between two looks.
void octet_pose(Octet *sheep) {
    const Lanes speed = vecs_length(sheep->velocity);
    const Lanes walks = speed > ((sheep->gait < GAIT_WALK) & SHEEP_WALK_SPEED);
    const Lanes runs = speed > lanes_pick(sheep->gait == GAIT_RUN, lanes_of(SHEEP_RUN_SPEED / 2),
                                          lanes_of(SHEEP_RUN_SPEED));
    const Lanes grazes = (sheep->mood == MOOD_GRAZE) & (sheep->alarm <= ALARM_DRIVEN);
    sheep->gait = lanes_pick(
        walks, lanes_pick(runs & (sheep->penned == 0), lanes_of(GAIT_RUN), lanes_of(GAIT_WALK)),
        lanes_pick(grazes, lanes_of(GAIT_REST), lanes_of(GAIT_STAND)));

    const Vecs onward = vecs_where(walks, weighted(sheep->velocity, sheep->aim, UNIT / 2));
    const Vecs to_dog = {-sheep->pressure.away.x, -sheep->pressure.away.y};
    const Lanes at_bay = sheep->cornered >= AT_BAY_STEPS;
    sheep->facing = facings_toward(sheep->facing, vecs_pick(at_bay, to_dog, onward));
}
