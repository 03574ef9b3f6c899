#include "sim/pressure.h"

#include <string.h>

#include "sim/bark.h"
#include "sim/pasture.h"
#include "sim/tuning.h"

static const struct {
    int32_t reach, fright;
} presence[GAIT_COUNT] = {
    [GAIT_STAND] = {DOG_REACH, DOG_FRIGHT},     [GAIT_REST] = {SITTING_REACH, 0},
    [GAIT_WALK] = {DOG_REACH, DOG_FRIGHT},      [GAIT_RUN] = {DOG_REACH, DOG_FRIGHT},
    [GAIT_CREEP] = {CREEP_REACH, CREEP_FRIGHT},
};

// From a spot to a sheep, in pixels.
static Vec offset_of(const FlockGrid *grid, int32_t rank, Vec pixel) {
    return (Vec){(grid->x[rank] >> 2) - pixel.x, (grid->y[rank] >> 2) - pixel.y};
}

static void add_to(int16_t sum[2], Vec v) {
    sum[0] = (int16_t)(sum[0] + v.x);
    sum[1] = (int16_t)(sum[1] + v.y);
}

// A sheep in the path of a running dog goes to the side that it is already on.
static Vec dodge(const Dog *dog, Vec away) {
    if (vec_length(dog->velocity) < DOG_RUN_SPEED * 3 / 4 || vec_dot(dog->velocity, away) <= 0) {
        return away;
    }
    const Vec ahead = heading_vector(dog->heading);
    const Vec side = {-ahead.y, ahead.x};
    return vec_scale(vec_add(away, vec_scale(side, vec_dot(side, away) < 0 ? -1 : 1, 1)), 2, 3);
}

static void press_sheep(Pressure *pressure, const Dog *dog, Vec offset, int32_t distance) {
    const int32_t reach = presence[dog->gait].reach;
    const int32_t strength = (reach - distance) * UNIT / reach;
    Vec away = distance > 0 ? vec_scale(offset, UNIT, distance) : heading_vector(dog->heading);
    if (distance < CHARGE_REACH) {
        away = dodge(dog, away);
    }
    add_to(pressure->away, vec_scale(away, strength, UNIT));
    if (distance < TOUCH_REACH) {
        add_to(pressure->scramble,
               vec_scale(away, (TOUCH_REACH - distance) * TOUCH_SPEED / 4, UNIT));
    }
    pressure->fright =
        (int16_t)max32(pressure->fright, presence[dog->gait].fright * strength / UNIT);
    if (DOG_REACH - distance > pressure->closeness) {
        pressure->closeness = (int16_t)(DOG_REACH - distance);
        pressure->to_dog[0] = (int16_t)-offset.x;
        pressure->to_dog[1] = (int16_t)-offset.y;
    }
}

static void press_from(const Dog *dog, const FlockGrid *grid, Pressure *pressures) {
    const Vec pixel = vec_to_pixels(dog->position);
    const int32_t reach = presence[dog->gait].reach;
    RankRun runs[MAX_RANK_RUNS];
    const int32_t run_count = flock_grid_near(grid, pixel, reach, runs);
    for (int32_t i = 0; i < run_count; i++) {
        for (int32_t rank = runs[i].first; rank < runs[i].end; rank++) {
            const Vec offset = offset_of(grid, rank, pixel);
            if (vec_dot(offset, offset) < reach * reach) {
                press_sheep(&pressures[rank], dog, offset, min32(vec_length(offset), reach));
            }
        }
    }
}

void press_flock(const World *world, const FlockGrid *grid, Pressure *pressures) {
    memset(pressures, 0, (size_t)world->sheep_count * sizeof *pressures);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(world->present, k)) {
            press_from(&world->dogs[k], grid, pressures);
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

static bool wave_reaches(const Wave *wave, int32_t front, Vec offset) {
    const int32_t distance = vec_length(offset);
    // The band is deeper than a step, so that a sheep running at the dog cannot jump it.
    if (distance > front || distance < front - WAVE_SPEED * 3 / 2) {
        return false;
    }
    return distance <= BARK_ALL_ROUND || vec_dot(heading_vector(wave->heading), offset) >=
                                             heading_vector(WAVE_SPREAD).x * distance;
}

static void spread_wave(World *world, Wave *wave, const FlockGrid *grid) {
    wave->steps_left--;
    const int32_t front = (WAVE_STEPS - wave->steps_left) * WAVE_SPEED;
    RankRun runs[MAX_RANK_RUNS];
    const int32_t run_count = flock_grid_near(grid, wave->origin, front, runs);
    for (int32_t i = 0; i < run_count; i++) {
        for (int32_t rank = runs[i].first; rank < runs[i].end; rank++) {
            const Vec offset = offset_of(grid, rank, wave->origin);
            Sheep *sheep = &world->sheep[grid->id[rank]];
            if (wave_reaches(wave, front, offset) && !sheep->penned) {
                sheep->fear = FULL_ALARM;
                sheep->mood = MOOD_BOLT;
                sheep->timer = BARK_FLIGHT_STEPS;
                sheep->bolt_heading = heading_of(offset);
            }
        }
    }
}

void spread_waves(World *world, const FlockGrid *grid) {
    for (Wave *wave = world->waves; wave < world->waves + MAX_WAVES; wave++) {
        if (wave->steps_left > 0) {
            spread_wave(world, wave, grid);
        }
    }
}
