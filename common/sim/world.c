#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/classic.h"
#include "sim/pasture.h"
#include "sim/placement.h"
#include "sim/things.h"

static const struct {
    Sheep (*new_sheep)(Random *random);
    void (*bark)(World *world, const Dog *dog);
    void (*step_flock)(World *world);
} rule_sets[RULES_COUNT] = {
    [RULES_CLASSIC] = {classic_new_sheep, classic_bark, classic_step_flock},
    [RULES_PASTURE] = {pasture_new_sheep, pasture_bark, pasture_step_flock},
};

World world_make(const Level *level, const Terrain *terrain) {
    return (World){.level = level,
                   .terrain = terrain,
                   .things = things_create(level, terrain),
                   .sheep_count = level->sheep_count,
                   .sheep = allocate((size_t)level->sheep_count, sizeof(Sheep)),
                   .scratch = level->rules == RULES_PASTURE ? flock_scratch_create(level) : NULL};
}

void world_release(World *world) {
    flock_scratch_destroy(world->scratch);
    things_destroy(world->things);
    free(world->sheep);
    *world = (World){0};
}

static Vec dog_start(const Level *level, int32_t dog) {
    return level->dog_starts[dog % level->dog_start_count];
}

bool world_start(World *world, int64_t seed, DogSet dogs, Problem *problem) {
    const Level *level = world->level;
    world->random = random_seeded(seed);
    world->tick = 0;
    world->penned = 0;
    world->present = dogs;
    world->lost = 0;
    world->flock_changed = true;
    memset(world->barks, 0, sizeof world->barks);
    memset(world->howls, 0, sizeof world->howls);
    if (world->things != NULL) {
        things_start(world);
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        world->dogs[k] = dog_at(level->rules, dog_start(level, k));
    }
    for (int32_t i = 0; i < world->sheep_count; i++) {
        world->sheep[i] = rule_sets[level->rules].new_sheep(&world->random);
        world->sheep[i].breed = (uint8_t)level_breed(level, i);
    }
    return place_flock(world, problem);
}

void world_add_dog(World *world, int32_t dog) {
    world->dogs[dog] =
        dog_at(world->level->rules, place_late_dog(world, dog_start(world->level, dog)));
    world->present |= dog_set_of(dog);
}

void world_remove_dog(World *world, int32_t dog) {
    world->present &= (DogSet)~dog_set_of(dog);
}

void world_set_plight(World *world, Sheep *sheep, Plight plight) {
    sheep->plight = (uint8_t)plight;
    world->lost += plight == PLIGHT_LOST;
    world->flock_changed = true;
}

void world_tick(World *world, const DogInput inputs[MAX_DOGS]) {
    if (world->present == 0) {
        return;
    }
    const Rules rules = world->level->rules;
    const Surroundings surroundings = {rules, world->terrain, world->sheep, world->sheep_count,
                                       world->shut};
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(world->present, k) &&
            dog_tick(&world->dogs[k], inputs[k], world->tick, &surroundings)) {
            rule_sets[rules].bark(world, &world->dogs[k]);
        }
    }
    if (tick_ends_step(world->tick)) {
        if (world->things != NULL) {
            things_step(world);
        }
        rule_sets[rules].step_flock(world);
    }
    world->tick++;
}

// FNV-1a over values, not bytes, so that padding and byte order play no part.
static void mix(uint64_t *hash, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *hash = (*hash ^ (uint32_t)values[i]) * UINT64_C(0x100000001B3);
    }
}

#define MIX(hash, ...) mix(hash, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

static void mix_dog(uint64_t *hash, const Dog *dog) {
    MIX(hash, dog->position.x, dog->position.y, dog->velocity.x, dog->velocity.y, dog->heading,
        (int32_t)dog->facing, dog->stamina, (int32_t)dog->gait, dog->winded, dog->steered,
        dog->idle, dog->barks_queued, dog->barks, dog->bark_cooldown, dog->bumps);
}

static void mix_sheep(uint64_t *hash, const Sheep *sheep) {
    MIX(hash, sheep->position.x, sheep->position.y, sheep->velocity[0], sheep->velocity[1],
        sheep->aim[0], sheep->aim[1], sheep->fear, sheep->timidity, sheep->flocking, sheep->mood,
        sheep->timer, sheep->bolt_heading, sheep->cornered, sheep->facing, sheep->gait,
        sheep->bleats, sheep->penned);
}

static void mix_waves(uint64_t *hash, const Wave *pool, int32_t size) {
    for (const Wave *wave = pool; wave < pool + size; wave++) {
        MIX(hash, wave->origin.x, wave->origin.y, wave->heading, wave->steps_left);
    }
}

// What only things bring about in the rest of the world.
static void mix_effects(uint64_t *hash, const World *world) {
    mix_waves(hash, world->howls, MAX_HOWLS);
    for (const Wave *bark = world->barks; bark < world->barks + MAX_BARKS; bark++) {
        MIX(hash, bark->maker, (int32_t)bark->struck, (int32_t)(bark->struck >> 32));
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(world->present, k)) {
            MIX(hash, world->dogs[k].dazed);
        }
    }
    for (int32_t i = 0; i < world->sheep_count; i++) {
        MIX(hash, world->sheep[i].plight);
    }
}

static void mix_things(uint64_t *hash, const Things *things, int32_t count) {
    MIX(hash, (int32_t)things->prompts_due, (int32_t)things->prompts_shown, things->prompt,
        things->prompt_age);
    for (int32_t i = 0; i < count; i++) {
        const Thing *thing = &things->insides[i];
        const ThingSprite *sprite = &things->sprites[i];
        MIX(hash, thing->position.x, thing->position.y, thing->velocity.x, thing->velocity.y,
            thing->triggered, thing->timer, thing->last_barker, thing->since_bark, thing->prey,
            thing->howl_pause);
        MIX(hash, sprite->state, sprite->facing, sprite->amount, sprite->hits, sprite->calls,
            sprite->sheep);
    }
}

uint64_t world_hash(const World *world) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325) ^ world->random.state;
    MIX(&hash, world->tick, world->present);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(world->present, k)) {
            mix_dog(&hash, &world->dogs[k]);
        }
    }
    mix_waves(&hash, world->barks, MAX_BARKS);
    if (world->things != NULL) {
        mix_effects(&hash, world);
        mix_things(&hash, world->things, world->level->thing_count);
    }
    for (int32_t i = 0; i < world->sheep_count; i++) {
        mix_sheep(&hash, &world->sheep[i]);
    }
    return hash;
}
