#include "view/effects/emitters.h"

enum { PACE = 9 }; // pixels between pawprints

static void kick_dust(Effects *effects, const Figure *figure, float rate, float seconds) {
    if (now_and_then(effects, rate, seconds)) {
        const Vec ahead = facing_step(figure->facing);
        const float dx = spread(effects, 2) - (float)ahead.x * 4;
        const float dy = spread(effects, 2) - (float)ahead.y * 2 + FEET;
        particles_add(&effects->particles, EFFECT_DUST, moved(figure->position, dx, dy),
                      point_times(figure->velocity, -0.125F));
    }
}

// Moving feet throw up water, mud or, at `dust_rate`, dust.
static void tread(Effects *effects, const Level *level, const Figure *figure, float dust_rate,
                  float seconds) {
    if (figure->stride < 0) {
        return;
    }
    const Ground ground = ground_underfoot(level, figure->position);
    if (ground != GROUND_FORD && ground != GROUND_MUD) {
        kick_dust(effects, figure, dust_rate, seconds);
    } else if (now_and_then(effects, point_size(figure->velocity) / 9, seconds)) {
        const Point thrown = {spread(effects, 30), -60};
        particles_add(&effects->particles, ground == GROUND_FORD ? EFFECT_SPLASH : EFFECT_SPLAT,
                      moved(figure->position, spread(effects, 3), FEET),
                      ground == GROUND_FORD ? STILL : thrown);
    }
}

// Dogs mark snow and mud.
static void leave_print(Effects *effects, const Level *level, Point dog, Point *last) {
    const Point feet = moved(dog, 0, FEET);
    if (point_size(point_minus(feet, *last)) < PACE) {
        return;
    }
    *last = feet;
    const Ground ground = ground_underfoot(level, dog);
    const bool snowy = country_has(country_of(level->mood.country), TRAIT_FROZEN) &&
                       ground != GROUND_FORD && !ground_is_fold(ground);
    if (snowy || ground == GROUND_MUD) {
        particles_add(&effects->particles, EFFECT_PAWPRINT, point_at(point_to_pixel(feet)), STILL);
    }
}

static void watch_things(Effects *effects, const Scene *scene, float seconds) {
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        const SceneThing *thing = &scene->things[i];
        const Point at = thing->figure.position;
        if (scene->level.things[i].kind == KIND_CART && thing->state == THING_ACTIVE &&
            now_and_then(effects, 24, seconds)) {
            particles_add(&effects->particles, EFFECT_DUST, moved(at, 12 + spread(effects, 16), 28),
                          STILL);
            burst(effects, EFFECT_CHAFF, moved(at, 12 + spread(effects, 12), 4), 1, 30);
        }
        if (scene->level.things[i].kind == KIND_WOLF && thing->visible) {
            const bool hurried = thing->state >= WOLF_POUNCING;
            tread(effects, &scene->level, &thing->figure, hurried ? 14 : 0, seconds);
        }
        if (thing->state == WOLF_FLEEING && now_and_then(effects, 7, seconds)) {
            particles_add(&effects->particles, EFFECT_SWEAT, moved(at, 0, -8),
                          (Point){spread(effects, 30), -50});
        }
    }
}

static void watch_animals(Effects *effects, const Scene *scene, Box sight, float seconds) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const Figure *dog = &scene->dogs[k].figure;
        const float dust_rate = dog->gait == GAIT_RUN ? 34 : 7;
        if (scene->dogs[k].present) {
            leave_print(effects, &scene->level, dog->position, &effects->last_prints[k]);
            tread(effects, &scene->level, dog, point_size(dog->velocity) > 70 ? dust_rate : 0,
                  seconds);
        }
    }
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        const SceneSheep *sheep = &scene->sheep[i];
        const Figure *figure = &sheep->figure;
        const bool running = figure->gait == GAIT_RUN;
        if (box_contains(sight, sprite_middle(figure->position))) {
            tread(effects, &scene->level, figure, running ? 2.5F : 0, seconds);
            if (running && effects->at_ease[sheep->id]) {
                particles_add(&effects->particles, EFFECT_STARTLE,
                              moved(figure->position, 0, OVERHEAD), figure->velocity);
            }
        }
        effects->at_ease[sheep->id] = !running;
    }
}

void emit_trails(Effects *effects, const Scene *scene, Box sight, float seconds) {
    watch_animals(effects, scene, sight, seconds);
    watch_things(effects, scene, seconds);
}
