// The Pasture rules: a dog that runs freely and a flock that lives. The numbers are in tuning.h.
#pragma once

#include "sim/world.h"

typedef struct FlockScratch FlockScratch;

FlockScratch *flock_scratch_create(const Level *level);
void flock_scratch_destroy(FlockScratch *scratch);

void pasture_move_dog(Dog *dog, DogInput input, const Surroundings *surroundings);

Sheep pasture_new_sheep(Random *random);
void pasture_bark(World *world, const Dog *dog);
void pasture_step_flock(World *world);
