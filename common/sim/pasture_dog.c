#include "sim/pasture.h"

#include "sim/slide.h"
#include "sim/tuning.h"

// True while the dog has the breath to sprint.
static bool breathe(Dog *dog, bool wants_to_sprint) {
    const bool sprinting = wants_to_sprint && !dog->winded;
    dog->stamina = clamp32(dog->stamina + (sprinting ? -DOG_SPRINT_COST : 1), 0, DOG_STAMINA);
    dog->winded = dog->stamina == 0 || (dog->winded && dog->stamina < DOG_SECOND_WIND);
    return sprinting;
}

static Gait choose_gait(Dog *dog, DogInput input) {
    const bool moving = input.effort > 0;
    const bool sprinting = breathe(dog, moving && input.sprint && !input.creep);
    dog->idle = moving || input.creep || input.bark ? DOG_SITS_AFTER : max32(dog->idle - 1, 0);
    if (input.creep) {
        return GAIT_CREEP;
    }
    if (moving) {
        return sprinting ? GAIT_RUN : GAIT_WALK;
    }
    return dog->idle > 0 ? GAIT_STAND : GAIT_REST;
}

static void accelerate(Dog *dog, DogInput input) {
    static const int32_t top_speed[GAIT_COUNT] = {
        [GAIT_WALK] = DOG_RUN_SPEED, [GAIT_RUN] = DOG_SPRINT_SPEED, [GAIT_CREEP] = DOG_CREEP_SPEED};
    const Vec wanted = vec_scale(heading_vector(input.heading), top_speed[dog->gait] * input.effort,
                                 UNIT * FULL_EFFORT);
    const Vec change = vec_sub(wanted, dog->velocity);
    const int32_t limit = vec_dot(change, dog->velocity) < 0 ? DOG_BRAKING : DOG_ACCELERATION;
    dog->velocity = vec_length(change) <= limit
                        ? wanted
                        : vec_add(dog->velocity, vec_with_length(change, limit));
}

void pasture_move_dog(Dog *dog, DogInput input, const Terrain *terrain) {
    dog->gait = choose_gait(dog, input);
    if (input.effort > 0) {
        dog->heading = input.heading;
        dog->facing = facing_toward(dog->facing, heading_vector(input.heading));
    }
    accelerate(dog, input);

    const Vec before = dog->velocity;
    slide(terrain, TILE_SOLID, &dog->position, &dog->velocity);
    if (vec_length(vec_sub(before, dog->velocity)) >= DOG_BUMP_SPEED) {
        dog->bumps = dog_event_after(dog->bumps);
    }
}
