// One round of either rule set. A level, a seed and the inputs decide all of it: there is no I/O,
// clock or floating point here, and a tick allocates nothing.
#pragma once

#include "base/problem.h"
#include "sim/dog.h"
#include "sim/projectiles.h"
#include "sim/random.h"

// A set of dogs: bit k stands for dog k.
typedef uint16_t DogSet;

static inline bool dog_set_has(DogSet set, int32_t dog) {
    return ((set >> dog) & 1) != 0;
}

static inline DogSet dog_set_of(int32_t dog) {
    return (DogSet)(1U << dog);
}

static inline DogSet dog_set_first(int32_t count) {
    return (DogSet)((1U << count) - 1);
}

typedef struct Things Things;

typedef struct {
    const Level *level; // borrowed, as is the terrain
    const Terrain *terrain;
    Random random;
    int32_t tick; // how many have been played
    int32_t penned;
    int32_t lost; // sheep taken into a cave
    DogSet present;
    Dog dogs[MAX_DOGS];
    Wave barks[MAX_BARKS], howls[MAX_HOWLS];
    Things *things;     // NULL if the level has neither things nor prompts
    ThingSet shut;      // those that animals must go round
    bool flock_changed; // a sheep's plight has, since the last step
    int32_t sheep_count;
    Sheep *sheep;
    struct FlockScratch *scratch; // Pasture's working memory
} World;

// An empty field. The level and terrain must outlive it.
World world_make(const Level *level, const Terrain *terrain);
void world_release(World *world);

// Begins a round with these dogs. False if the flock does not fit.
bool world_start(World *world, int64_t seed, DogSet dogs, Problem *problem);

void world_add_dog(World *world, int32_t dog);
void world_remove_dog(World *world, int32_t dog);

// Plays one tick, with inputs by dog index. A round with no dog waits; one that is won stays won.
void world_tick(World *world, const DogInput inputs[MAX_DOGS]);

// Takes a sheep out of the flock or puts it back.
void world_set_plight(World *world, Sheep *sheep, Plight plight);

// Too few sheep are left. A round that is lost stays lost.
static inline bool world_lost(const World *world) {
    return world->lost > world->level->spare_sheep;
}

// Enough sheep are left, and all of them are penned.
static inline bool world_won(const World *world) {
    return world->penned + world->lost == world->sheep_count && !world_lost(world);
}

// Of everything that bears on the rest of the round.
uint64_t world_hash(const World *world);
