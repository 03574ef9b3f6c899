// The rules of the original phone game, step for step. docs/classic.md gives them in words.
#pragma once

#include "sim/world.h"

enum { CLASSIC_TOUCH = 11, CLASSIC_SHEEP_PACE = 4 }; // a sheep acts on one step in so many

// Whether the middles of two sprites overlap. Positions are in pixels.
static inline bool sprites_touch(Vec a, Vec b) {
    return abs32(a.x - b.x) < CLASSIC_TOUCH && abs32(a.y - b.y) < CLASSIC_TOUCH;
}

// Whether a sprite here would touch one of the sheep, `except` aside.
bool touches_sheep(Vec pixel, const Sheep *sheep, int32_t count, const Sheep *except);
bool touches_dog(Vec pixel, const World *world);

// The running frame, for sheet_frame, after `steps` steps.
static inline int32_t classic_dog_stride(int32_t steps) {
    return (steps >> 1) % RUNNING_FRAMES;
}

static inline int32_t classic_sheep_stride(int32_t sheep, int32_t steps) {
    return (max32(sheep + steps - 1, 0) >> 2) % RUNNING_FRAMES;
}

// Whether a dog may stand on this pixel.
bool classic_dog_fits(Vec pixel, const Surroundings *surroundings);

// Moves a dog on the last tick of a step, by the latest direction pressed during that step.
void classic_move_dog(Dog *dog, DogInput input, int32_t tick, const Surroundings *surroundings);

// The whole flock, as each of its sheep feels its pull.
typedef struct {
    Vec sum; // of its positions, in pixels
    int32_t count;
} Flock;

// Moves a sheep one pixel by its urge, or turns it to face the nearest dog, and keeps `flock` up to
// date. Returns where the sheep stood, less that dog's position.
Vec classic_move_sheep(World *world, Sheep *sheep, Flock *flock);

Sheep classic_new_sheep(Random *random);
void classic_bark(World *world, const Dog *dog);
void classic_step_flock(World *world);
