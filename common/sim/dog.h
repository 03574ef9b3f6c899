// A dog and its tick, which the server and a predicting client share.
#pragma once

#include "sim/input.h"
#include "sim/sheep.h"
#include "sim/terrain.h"

enum {
    MAX_QUEUED_BARKS = 6,
    DOG_EVENT_WRAP = 16, // `barks` and `bumps` count modulo this
};

typedef struct {
    Vec position; // subpixels
    Vec velocity; // subpixels a tick
    uint8_t heading;
    Facing facing;
    Gait gait;
    int32_t stamina;
    bool winded;
    bool steered;  // Classic: a direction has been pressed since the last step
    int32_t idle;  // ticks until it sits down
    int32_t dazed; // ticks until it can run and bark again
    int32_t barks_queued;
    int32_t bark_cooldown; // ticks
    uint8_t barks, bumps;
    uint8_t bark_heading; // of its latest bark
} Dog;

// All that can stop a dog.
typedef struct {
    Rules rules;
    const Terrain *terrain;
    const Sheep *sheep; // only Classic's dog looks at them
    int32_t sheep_count;
    ThingSet shut;
} Surroundings;

Dog dog_at(Rules rules, Vec pixel);

// Whether a press of the bark button would count now. A client sends only those that do, and the
// dog queues any that arrive together, so each sounds exactly once.
bool dog_may_bark(const Dog *dog, Rules rules);

// Plays tick number `tick` of the round. True if the dog barked.
bool dog_tick(Dog *dog, DogInput input, int32_t tick, const Surroundings *surroundings);

// Whether this tick is the last of its step: the one on which sheep and Classic's dogs move.
static inline bool tick_ends_step(int32_t tick) {
    return (tick + 1) % TICKS_PER_STEP == 0;
}

static inline uint8_t dog_event_after(uint8_t count) {
    return (uint8_t)((count + 1) % DOG_EVENT_WRAP);
}
