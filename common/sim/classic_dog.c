#include "sim/classic.h"

bool classic_dog_fits(Vec pixel, const Surroundings *surroundings) {
    return terrain_fits(surroundings->terrain, pixel) &&
           !touches_sheep(pixel, surroundings->sheep, surroundings->sheep_count, NULL);
}

void classic_move_dog(Dog *dog, DogInput input, int32_t tick, const Surroundings *surroundings) {
    if (input.effort > 0) {
        dog->facing = facing_of(heading_vector(input.heading));
        dog->steered = true;
    }
    if (!tick_ends_step(tick)) {
        return;
    }
    dog->gait = GAIT_STAND;
    if (!dog->steered) {
        return;
    }
    dog->steered = false;
    const Vec to = vec_add(vec_to_pixels(dog->position), facing_step(dog->facing));
    if (!classic_dog_fits(to, surroundings)) {
        dog->bumps = dog_event_after(dog->bumps);
        return;
    }
    dog->position = vec_to_subpixels(to);
    dog->gait = GAIT_WALK;
}
