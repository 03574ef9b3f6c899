#include "audio/footfalls.h"

#include "audio/chance.h"
#include "audio/hearing.h"

enum {
    OWN_STRIDE = 230 * MILLISECOND,
    OTHERS_STRIDE = 90 * MILLISECOND,
    CART_RUMBLE = 450 * MILLISECOND, // each overlaps the last
    SHEEP_ASKED = 6,                 // so the more of a flock is wading, the more it splashes
};

// False if the figure is still or on dry ground.
static bool wade(Effects *effects, const Scene *scene, const Figure *figure, Random *random,
                 Micros now) {
    const Vec feet =
        vec_add(point_to_pixel(figure->position), (Vec){SPRITE_SIZE / 2, SPRITE_SIZE - 3});
    const Ground ground = level_ground(&scene->level, feet.x / TILE_SIZE, feet.y / TILE_SIZE);
    if (figure->stride < 0 || (ground != GROUND_FORD && ground != GROUND_MUD)) {
        return false;
    }
    Utterance step =
        hear_from(scene, figure->position, ground == GROUND_FORD ? SOUND_SPLASH : SOUND_SQUELCH);
    step.take = (uint32_t)random_below(random, MAX_TAKES);
    step.semitones = chance_between(random, -3, 3);
    effects_play(effects, step, now);
    return true;
}

static void hear_others(Effects *effects, const Scene *scene, Random *random, Micros now) {
    const int32_t dog = random_below(random, MAX_DOGS);
    bool heard = dog != scene->own_dog && scene->dogs[dog].present &&
                 wade(effects, scene, &scene->dogs[dog].figure, random, now);
    for (int32_t i = 0; !heard && i < min32(SHEEP_ASKED, scene->sheep_count); i++) {
        heard = wade(effects, scene, &scene->sheep[random_below(random, scene->sheep_count)].figure,
                     random, now);
    }
}

static void hear_carts(Effects *effects, const Scene *scene, Random *random, Micros now) {
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        const Figure *cart = &scene->things[i].figure;
        if (scene->level.things[i].kind == KIND_CART && scene->things[i].state == THING_ACTIVE) {
            Utterance rumble = hear_from(scene, cart->position, SOUND_CART);
            rumble.semitones =
                fminf(point_size(cart->velocity) / 30, 5) - 4 + chance_between(random, -1, 1);
            effects_play(effects, rumble, now);
        }
    }
}

void footfalls_update(Footfalls *footfalls, Effects *effects, const Scene *scene, Micros now) {
    Random random = random_seeded(now);
    if (now >= footfalls->own_due &&
        wade(effects, scene, &scene->dogs[scene->own_dog].figure, &random, now)) {
        footfalls->own_due = now + OWN_STRIDE;
    }
    if (now >= footfalls->others_due) {
        footfalls->others_due = now + OTHERS_STRIDE + random_below(&random, OTHERS_STRIDE);
        hear_others(effects, scene, &random, now);
    }
    if (now >= footfalls->cart_due) {
        footfalls->cart_due = now + CART_RUMBLE;
        hear_carts(effects, scene, &random, now);
    }
}
