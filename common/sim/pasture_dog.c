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

static void accelerate(Dog *dog, DogInput input, int32_t pace) {
    static const int32_t top_speed[GAIT_COUNT] = {
        [GAIT_WALK] = DOG_RUN_SPEED, [GAIT_RUN] = DOG_SPRINT_SPEED, [GAIT_CREEP] = DOG_CREEP_SPEED};
    const Vec wanted =
        vec_scale(heading_vector(input.heading), top_speed[dog->gait] * pace / UNIT * input.effort,
                  UNIT * FULL_EFFORT);
    dog->velocity = vec_steered(dog->velocity, wanted, DOG_ACCELERATION, DOG_BRAKING);
}

void pasture_move_dog(Dog *dog, DogInput input, const Surroundings *surroundings) {
    const Terrain *terrain = surroundings->terrain;
    dog->gait = choose_gait(dog, input);
    if (input.effort > 0) {
        dog->heading = input.heading;
        dog->facing = facing_toward(dog->facing, heading_vector(input.heading));
    }
    accelerate(dog, input, terrain_pace(terrain, vec_to_pixels(dog->position)));

    const Vec before = dog->velocity;
    slide(terrain, (Barriers){TILE_SOLID, surroundings->shut}, &dog->position, &dog->velocity);
    if (vec_length(vec_sub(before, dog->velocity)) >= DOG_BUMP_SPEED) {
        dog->bumps = dog_event_after(dog->bumps);
    }
}
