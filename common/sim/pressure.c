#include "sim/pressure.h"

#include "sim/bark.h"
#include "sim/pasture.h"
#include "sim/tuning.h"

// Something that sheep keep away from.
typedef struct {
    Vec position; // quarter pixels
    Vec heading;
    int32_t reach, fright;
    int32_t eye;    // how much the sheep before it go the way that it looks, not just away
    int32_t charge; // how hard it parts the sheep in its path, up to UNIT
} Threat;

static Threat threat_of(const Dog *dog) {
    static const struct {
        int32_t reach, fright, eye;
    } presence[GAIT_COUNT] = {
        [GAIT_STAND] = {DOG_REACH, DOG_FRIGHT, DOG_EYE},
        [GAIT_REST] = {SITTING_REACH, 0, 0},
        [GAIT_WALK] = {DOG_REACH, DOG_FRIGHT, DOG_EYE},
        [GAIT_RUN] = {DOG_REACH, SPRINT_FRIGHT, 0},
        [GAIT_CREEP] = {CREEP_REACH, CREEP_FRIGHT, CREEP_EYE},
    };
    const int32_t haste = vec_length(dog->velocity) - CHARGE_SPEED;
    return (Threat){vec_scale(dog->position, QUARTERS, SUBPIXELS),
                    heading_vector(dog->heading),
                    presence[dog->gait].reach * QUARTERS,
                    presence[dog->gait].fright,
                    presence[dog->gait].eye,
                    clamp32(haste * UNIT / (DOG_SPRINT_SPEED - CHARGE_SPEED), 0, UNIT)};
}

// From a spot to each of eight sheep, in quarter pixels. Far ones are brought in to `limit`.
static Vecs offsets_from(Vec spot, const FlockOrder *order, int32_t first, int32_t limit) {
    const Vecs positions = {lanes_load(order->x + first), lanes_load(order->y + first)};
    return vecs_between(vecs_of(spot), positions, limit);
}

// UNIT at no distance, falling to 0 at `reach`.
static inline Lanes nearness(Lanes distance, int32_t reach) {
    const Lanes inside = lanes_max(lanes_of(reach) - distance, lanes_of(0));
    return lanes_high_product(inside * 64, lanes_of(UNIT * 1024 / reach));
}

// The way that sheep go from a threat, given the way straight `away` from it. Those before it are
// bent toward its heading, which keeps a driven flock together, but those close in the path of a
// charge break to the side that they are already on.
static Vecs way_from(const Threat *threat, Vecs away, Lanes distance) {
    const Vecs heading = vecs_of(threat->heading);
    const Vecs side = {-heading.y, heading.x};
    const Lanes ahead = lanes_max(vecs_toward(away, heading), lanes_of(0));
    const Lanes aside = vecs_toward(away, side);
    const Lanes gathered = lanes_share(
        aside, lanes_share(lanes_min(ahead * 3, lanes_of(UNIT)), lanes_of(threat->eye)));
    const Lanes danger = lanes_share(ahead * 3, nearness(distance, CHARGE_REACH * QUARTERS));
    const Lanes swerve = lanes_min(lanes_share(danger, lanes_of(threat->charge)), lanes_of(UNIT));
    const Lanes across = lanes_pick(aside < 0, -swerve, swerve) - gathered;
    const Lanes along = (lanes_abs(gathered) - swerve) >> 1;
    return vecs_add(away, vecs_add(vecs_along(side, across), vecs_along(heading, along)));
}

static void press_from(const Threat *threat, const FlockOrder *order, Pressure *pressures) {
    const Ranks band =
        flock_order_band(order, threat->position.y / QUARTERS, threat->reach / QUARTERS);
    for (int32_t first = band.first & -LANE_COUNT; first < band.end; first += LANE_COUNT) {
        Vecs offset = offsets_from(threat->position, order, first, threat->reach);
        const Lanes distance = vecs_length(offset);
        if (!lanes_any(distance < lanes_of(threat->reach))) {
            continue;
        }
        offset = vecs_pick(distance == 0, vecs_of(threat->heading), offset);
        const Vecs away = way_from(threat, vecs_direction(offset), distance);
        const Lanes strength = nearness(distance, threat->reach);
        const Lanes underfoot = nearness(distance, TOUCH_REACH * QUARTERS);

        Pressure *pressure = &pressures[first / LANE_COUNT];
        pressure->away = vecs_clamp(vecs_add(pressure->away, vecs_share(away, strength)), 2 * UNIT);
        pressure->scramble =
            vecs_clamp(vecs_add(pressure->scramble,
                                vecs_along(away, lanes_share(lanes_of(SCRAMBLE_SPEED), underfoot))),
                       SCRAMBLE_SPEED);
        pressure->fright =
            lanes_max(pressure->fright, lanes_share(lanes_of(threat->fright), strength));
    }
}

void press_flock(const World *world, const FlockOrder *order, Pressure *pressures) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(world->present, k)) {
            const Threat threat = threat_of(&world->dogs[k]);
            press_from(&threat, order, pressures);
        }
    }
}

void pasture_bark(World *world, const Dog *dog) {
    for (Wave *wave = world->waves; wave < world->waves + MAX_WAVES; wave++) {
        if (wave->steps_left == 0) {
            *wave = (Wave){vec_to_pixels(dog->position), dog->heading, WAVE_STEPS};
            return;
        }
    }
}

static Lanes wave_reaches(const Wave *wave, int32_t front, Vecs offset) {
    const Lanes distance = vecs_length(offset);
    // The band is deeper than a step, so that a sheep running at the dog cannot jump it.
    const Lanes in_band = (distance <= lanes_of(front)) &
                          (distance >= lanes_of(front - WAVE_SPEED * QUARTERS * 3 / 2));
    const Lanes in_cone = vecs_toward(offset, vecs_of(heading_vector(wave->heading))) >=
                          lanes_share(distance, lanes_of(heading_vector(WAVE_SPREAD).x));
    return in_band & (in_cone | (distance <= BARK_ALL_ROUND * QUARTERS));
}

static void spread_wave(World *world, Wave *wave, const FlockOrder *order) {
    wave->steps_left--;
    const int32_t front = (WAVE_STEPS - wave->steps_left) * WAVE_SPEED * QUARTERS;
    const Vec origin = vec_scale(wave->origin, QUARTERS, 1);
    const Ranks band = flock_order_band(order, wave->origin.y, front / QUARTERS);
    for (int32_t first = band.first; first < band.end; first += LANE_COUNT) {
        const Vecs offset = offsets_from(origin, order, first, 2 * front);
        const Lanes reached = wave_reaches(wave, front, offset) & lanes_first(band.end - first);
        for (uint32_t waiting = lanes_bits(reached); waiting != 0;) {
            const int32_t i = lanes_take(&waiting);
            Sheep *sheep = &world->sheep[order->id[first + i]];
            if (!sheep->penned) {
                sheep->mood = MOOD_BOLT;
                sheep->timer = BARK_FLIGHT_STEPS;
                sheep->bolt_heading = heading_of(vecs_get(&offset, i));
            }
        }
    }
}

void spread_waves(World *world, const FlockOrder *order) {
    for (Wave *wave = world->waves; wave < world->waves + MAX_WAVES; wave++) {
        if (wave->steps_left > 0) {
            spread_wave(world, wave, order);
        }
    }
}
