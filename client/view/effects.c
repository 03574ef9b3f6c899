#include "view/effects.h"

enum {
    FEET = 5,       // from a sprite's middle down to the ground
    OVERHEAD = -12, // and up to where a mark floats
    CONFETTI_COLOURS = EFFECT_PINK_CONFETTI - EFFECT_RED_CONFETTI + 1,
    CELEBRATION_SECONDS = 3,
    OPENING_SALVO = 5,
};

static const Point STILL = {0, 0};

// From -reach to reach.
static float spread(Effects *effects, float reach) {
    return reach * (float)(random_below(&effects->random, 2001) - 1000) / 1000;
}

// True about `rate` times a second, whatever the frame rate.
static bool now_and_then(Effects *effects, float rate, float seconds) {
    return (float)random_below(&effects->random, 1 << 20) < rate * seconds * (1 << 20);
}

static Point moved(Point point, float dx, float dy) {
    return (Point){point.x + dx, point.y + dy};
}

static Point toward(int32_t heading, float length) {
    const Vec way = heading_vector(heading);
    return (Point){(float)way.x * length / UNIT, (float)way.y * length / UNIT};
}

static Vec middle_of(Point sprite) {
    return vec_add(point_to_pixel(sprite), (Vec){SPRITE_SIZE / 2, SPRITE_SIZE / 2});
}

static Ground ground_at(const Level *level, Vec pixel) {
    return level_ground(level, floor_divide(pixel.x, TILE_SIZE), floor_divide(pixel.y, TILE_SIZE));
}

static Vec somewhere_in(Effects *effects, Box box) {
    const int32_t x = box.x + random_below(&effects->random, box.width);
    return (Vec){x, box.y + random_below(&effects->random, box.height)};
}

static void burst(Effects *effects, Effect effect, Point at, int32_t count, float speed) {
    const int32_t first = random_below(&effects->random, HEADINGS);
    for (int32_t i = 0; i < count; i++) {
        particles_add(&effects->particles, effect, at,
                      toward(first + i * HEADINGS / count, speed + spread(effects, speed / 2)));
    }
}

static void throw_confetti(Effects *effects, Box sight) {
    const Vec spot = somewhere_in(effects, sight);
    const Point at = {(float)spot.x, (float)spot.y - TILE_SIZE};
    for (int32_t colour = 0; colour < CONFETTI_COLOURS; colour++) {
        burst(effects, (Effect)(EFFECT_RED_CONFETTI + colour), at, 6, 110);
    }
    burst(effects, EFFECT_SPARKLE, at, 7, 130);
}

// A mark sets off with its sheep, so that it stays overhead.
static Point sheep_velocity(const Scene *scene, int32_t id) {
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        if (scene->sheep[i].id == id) {
            return scene->sheep[i].figure.velocity;
        }
    }
    return STILL;
}

// Stars at the dog's nose, or a ripple if it has pulled up at water.
static void show_bump(Effects *effects, const Scene *scene, const SceneEvent *event) {
    const int32_t heading = (int32_t)scene->dogs[event->who].figure.facing * HEADINGS / 4;
    const Point ahead = point_plus(event->position, toward(heading, TILE_SIZE), 1);
    if (ground_at(&scene->level, middle_of(ahead)) == GROUND_WATER) {
        particles_add(&effects->particles, EFFECT_RIPPLE, ahead, STILL);
    } else {
        particles_add(&effects->particles, EFFECT_BUMP,
                      point_between(event->position, ahead, 0.45F), STILL);
    }
}

static void show_event(Effects *effects, const Scene *scene, const SceneEvent *event, Box sight) {
    const Point at = event->position;
    const bool seen = box_contains(sight, middle_of(at));
    switch (event->kind) {
    case EVENT_BARK:
        barks_add(&effects->barks, moved(at, SPRITE_SIZE / 2.0F, SPRITE_SIZE / 2.0F),
                  event->heading);
        break;
    case EVENT_BUMP:
        show_bump(effects, scene, event);
        break;
    case EVENT_BLEAT:
        if (seen) {
            particles_add(&effects->particles, EFFECT_BLEAT, moved(at, 2, OVERHEAD),
                          sheep_velocity(scene, event->who));
        }
        break;
    case EVENT_PENNED:
        if (seen) {
            particles_add(&effects->particles, EFFECT_HEART, moved(at, 0, -FEET), (Point){0, -40});
            burst(effects, EFFECT_SPARKLE, at, 4, 60);
        }
        break;
    case EVENT_WON:
        effects->celebration = CELEBRATION_SECONDS;
        for (int32_t i = 0; i < OPENING_SALVO; i++) {
            throw_confetti(effects, sight);
        }
        break;
    default:
        break;
    }
}

static void kick_dust(Effects *effects, const Figure *figure, float rate, float seconds) {
    if (figure->stride >= 0 && now_and_then(effects, rate, seconds)) {
        const Vec ahead = facing_step(figure->facing);
        const float dx = spread(effects, 2) - (float)ahead.x * 4;
        const float dy = spread(effects, 2) - (float)ahead.y * 2 + FEET;
        particles_add(&effects->particles, EFFECT_DUST, moved(figure->position, dx, dy),
                      point_times(figure->velocity, -0.125F));
    }
}

static void watch_animals(Effects *effects, const Scene *scene, Box sight, float seconds) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const Figure *dog = &scene->dogs[k].figure;
        if (scene->dogs[k].present && point_size(dog->velocity) > 70) {
            kick_dust(effects, dog, dog->gait == GAIT_RUN ? 34 : 7, seconds);
        }
    }
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        const SceneSheep *sheep = &scene->sheep[i];
        const Figure *figure = &sheep->figure;
        const bool running = figure->gait == GAIT_RUN;
        if (running && box_contains(sight, middle_of(figure->position))) {
            kick_dust(effects, figure, 2.5F, seconds);
            if (effects->at_ease[sheep->id]) {
                particles_add(&effects->particles, EFFECT_STARTLE,
                              moved(figure->position, 0, OVERHEAD), figure->velocity);
            }
        }
        effects->at_ease[sheep->id] = !running;
    }
}

// Butterflies rise from flowers and fish from water.
static void stir_wildlife(Effects *effects, const Level *level, Box sight, float seconds) {
    if (!now_and_then(effects, 14, seconds)) {
        return;
    }
    const Vec spot = somewhere_in(effects, sight);
    const Vec tile = {floor_divide(spot.x, TILE_SIZE), floor_divide(spot.y, TILE_SIZE)};
    const Point at = {(float)(tile.x * TILE_SIZE), (float)(tile.y * TILE_SIZE)};
    if (!box_contains((Box){0, 0, level->width, level->height}, tile)) {
        return;
    }
    const Ground ground = level_ground(level, tile.x, tile.y);
    if (ground == GROUND_FLOWERS) {
        particles_add(&effects->particles, EFFECT_BUTTERFLY, at,
                      toward(random_below(&effects->random, HEADINGS), 9));
    } else if (ground == GROUND_WATER && level_ground(level, tile.x, tile.y - 1) == GROUND_WATER &&
               random_below(&effects->random, 4) == 0) {
        particles_add(&effects->particles, EFFECT_RIPPLE, at, STILL);
    }
}

void effects_update(Effects *effects, const Scene *scene, Box sight, float seconds) {
    particles_advance(&effects->particles, seconds);
    barks_advance(&effects->barks, seconds);
    for (int32_t i = 0; i < scene->event_count; i++) {
        show_event(effects, scene, &scene->events[i], sight);
    }
    watch_animals(effects, scene, sight, seconds);
    stir_wildlife(effects, &scene->level, sight, seconds);

    effects->celebration = fmaxf(effects->celebration - seconds, 0);
    if (effects->celebration > 0 && now_and_then(effects, 8, seconds)) {
        throw_confetti(effects, sight);
    }
}
