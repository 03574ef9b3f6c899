#include "sim/pressure.h"

#include "sim/pasture.h"
#include "sim/thing_tuning.h"
#include "sim/things.h"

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

// A wolf is noticed late until it shows itself.
static Threat wolf_threat(const Thing *wolf, ThingState state) {
    const bool stealthy = state == THING_IDLE || state == THING_ACTIVE;
    return (Threat){.position = vec_scale(wolf->position, QUARTERS, SUBPIXELS),
                    .heading = {0, UNIT},
                    .reach = (stealthy ? WOLF_STEALTHY_REACH : WOLF_REACH) * QUARTERS,
                    .fright = WOLF_FRIGHT};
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
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ThingState state = world->things->sprites[i].state;
        if (world->level->things[i].kind == KIND_WOLF && thing_shows(KIND_WOLF, state)) {
            const Threat threat = wolf_threat(&world->things->insides[i], state);
            press_from(&threat, order, pressures);
        }
    }
}

void pasture_bark(World *world, const Dog *dog) {
    wave_launch(world->barks, MAX_BARKS,
                (Wave){.origin = vec_to_pixels(dog->position),
                       .kind = KIND_BARK,
                       .heading = dog->heading,
                       .maker = (uint8_t)(dog - world->dogs)});
}

static Lanes wave_reaches(const Wave *wave, int32_t front, Vecs offset) {
    const Lanes distance = vecs_length(offset);
    const Lanes in_band =
        (distance <= lanes_of(front)) & (distance >= lanes_of(front - wave_depth(wave) * QUARTERS));
    const Lanes in_cone = vecs_toward(offset, vecs_of(heading_vector(wave->heading))) >=
                          lanes_share(distance, lanes_of(heading_vector(wave_spread(wave)).x));
    return wave->kind == KIND_HOWL ? in_band
                                   : in_band & (in_cone | (distance <= BARK_ALL_ROUND * QUARTERS));
}

// A bark sends sheep straight away from it. A howl sends each its own way.
static void frighten(const Wave *wave, Sheep *sheep, Vec offset) {
    const int32_t whim =
        (sheep->timidity + sheep->flocking) % (2 * HOWL_SCATTER + 1) - HOWL_SCATTER;
    if (wave->kind == KIND_HOWL) {
        sheep_bolt(sheep, heading_of(offset) + whim, HOWL_FLIGHT_STEPS);
    } else {
        sheep_bolt(sheep, heading_of(offset), BARK_FLIGHT_STEPS);
    }
}

static void spread_wave(World *world, const Wave *wave, const FlockOrder *order) {
    const int32_t front = wave_front(wave) * QUARTERS;
    const Vec origin = vec_scale(wave->origin, QUARTERS, 1);
    const Ranks band = flock_order_band(order, wave->origin.y, front / QUARTERS);
    for (int32_t first = band.first; first < band.end; first += LANE_COUNT) {
        const Vecs offset = offsets_from(origin, order, first, 2 * front);
        const Lanes reached = wave_reaches(wave, front, offset) & lanes_first(band.end - first);
        for (uint32_t waiting = lanes_bits(reached); waiting != 0;) {
            const int32_t i = lanes_take(&waiting);
            Sheep *sheep = &world->sheep[order->id[first + i]];
            if (!sheep->penned) {
                frighten(wave, sheep, vecs_get(&offset, i));
            }
        }
    }
}

static void spread_pool(World *world, Wave *pool, int32_t size, const FlockOrder *order) {
    for (const Wave *wave = pool; wave < pool + size; wave++) {
        if (wave->steps_left > 0) {
            spread_wave(world, wave, order);
        }
    }
    waves_advance(pool, size, world->level);
}

void spread_waves(World *world, const FlockOrder *order) {
    spread_pool(world, world->barks, MAX_BARKS, order);
    spread_pool(world, world->howls, MAX_HOWLS, order);
}
