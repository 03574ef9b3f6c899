#include "sim/dog.h"

#include "sim/classic.h"
#include "sim/pasture.h"
#include "sim/tuning.h"

// The button has to come up for a step between two barks.
enum { CLASSIC_BARK_COOLDOWN = 2 * TICKS_PER_STEP, CLASSIC_BARKS_AHEAD = 2 };

Dog dog_at(Rules rules, Vec pixel) {
    return (Dog){.position = vec_to_subpixels(pixel),
                 .heading = FACING_LEFT * HEADINGS / 4,
                 .facing = FACING_LEFT,
                 .gait = rules == RULES_CLASSIC ? GAIT_STAND : GAIT_REST,
                 .stamina = DOG_STAMINA};
}

bool dog_may_bark(const Dog *dog, Rules rules) {
    if (rules == RULES_CLASSIC) {
        return dog->barks_queued < CLASSIC_BARKS_AHEAD;
    }
    return dog->dazed == 0 && dog->barks_queued == 0 && dog->bark_cooldown <= DOG_BARK_EARLY;
}

bool dog_tick(Dog *dog, DogInput input, int32_t tick, const Surroundings *surroundings) {
    const bool classic = surroundings->rules == RULES_CLASSIC;
    const bool dazed = dog->dazed > 0;
    dog->dazed -= dazed;
    if (classic) {
        classic_move_dog(dog, input, tick, surroundings);
    } else {
        pasture_move_dog(dog, dazed ? (DogInput){0} : input, surroundings);
    }

    dog->barks_queued = min32(dog->barks_queued + input.bark, MAX_QUEUED_BARKS);
    dog->bark_cooldown = max32(dog->bark_cooldown - 1, 0);
    if (dog->barks_queued == 0 || dog->bark_cooldown > 0 || dazed ||
        (classic && !tick_ends_step(tick))) {
        return false;
    }
    dog->barks_queued--;
    dog->bark_cooldown = classic ? CLASSIC_BARK_COOLDOWN : DOG_BARK_COOLDOWN;
    dog->barks = dog_event_after(dog->barks);
    dog->bark_heading = dog->heading;
    return true;
}
