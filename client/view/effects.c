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

static Point toward(int32_t heading, float length) {
    const Vec way = heading_vector(heading);
    return (Point){(float)way.x * length / UNIT, (float)way.y * length / UNIT};
}

// The top left of a sprite with this middle.
static Point sprite_round(Point middle) {
    return moved(middle, -SPRITE_SIZE / 2.0F, -SPRITE_SIZE / 2.0F);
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
    if (ground_at(&scene->level, sprite_middle(ahead)) == GROUND_WATER) {
        particles_add(&effects->particles, EFFECT_RIPPLE, ahead, STILL);
    } else {
        particles_add(&effects->particles, EFFECT_BUMP,
                      point_between(event->position, ahead, 0.45F), STILL);
    }
}

static void shred(Effects *effects, Box bramble, int32_t bursts) {
    for (int32_t i = 0; i < bursts; i++) {
        const Point at = sprite_round(point_at(somewhere_in(effects, bramble)));
        burst(effects, i % 2 == 0 ? EFFECT_THORN : EFFECT_LEAF, at, 3, 60);
    }
}

static void show_thing_event(Effects *effects, const Placement *thing, const SceneEvent *event) {
    const Point at = sprite_round(event->position);
    const bool beaten = event->kind == EVENT_BEATEN;
    if (event->kind == EVENT_HOWL) {
        waves_add(&effects->waves, KIND_HOWL, event->position, 0);
    } else if (event->kind == EVENT_SEIZED) {
        burst(effects, EFFECT_WOOL, at, 6, 60);
        particles_add(&effects->particles, EFFECT_ALARM, moved(at, 0, OVERHEAD), (Point){0, -50});
    } else if (event->kind == EVENT_TAKEN) {
        particles_add(&effects->particles, EFFECT_HEARTBREAK, at, (Point){0, -40});
    } else if (thing->kind == KIND_BRAMBLE && (beaten || event->kind == EVENT_STRUCK)) {
        shred(effects, thing->box, beaten ? 16 : 5);
    } else if (thing->kind == KIND_WOLF && event->kind != EVENT_STARTED) {
        burst(effects, beaten ? EFFECT_SPARKLE : EFFECT_SWEAT, moved(at, 0, -FEET), beaten ? 8 : 3,
              60);
    } else if (thing->kind == KIND_GATE || thing->kind == KIND_PLATE) {
        for (int32_t i = 0; i < 5; i++) {
            burst(effects, EFFECT_DUST, sprite_round(point_at(somewhere_in(effects, thing->box))),
                  2, 30);
        }
    }
}

static void show_event(Effects *effects, const Scene *scene, const SceneEvent *event, Box sight) {
    const Point at = event->position;
    const bool seen = box_contains(sight, sprite_middle(at));
    switch (event->kind) {
    case EVENT_BARK:
        waves_add(&effects->waves, KIND_BARK, moved(at, SPRITE_SIZE / 2.0F, SPRITE_SIZE / 2.0F),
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
    case EVENT_STARTED:
    case EVENT_STOPPED:
    case EVENT_STRUCK:
    case EVENT_BEATEN:
    case EVENT_HOWL:
    case EVENT_SEIZED:
    case EVENT_TAKEN:
        show_thing_event(effects, &scene->level.things[event->who], event);
        break;
    default:
        break;
    }
}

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
    const Point feet = moved(figure->position, 0, FEET);
    const Ground ground = ground_at(level, sprite_middle(feet));
    if (ground != GROUND_FORD && ground != GROUND_MUD) {
        kick_dust(effects, figure, dust_rate, seconds);
    } else if (now_and_then(effects, point_size(figure->velocity) / 9, seconds)) {
        const Point thrown = {spread(effects, 30), -60};
        particles_add(&effects->particles, ground == GROUND_FORD ? EFFECT_SPLASH : EFFECT_SPLAT,
                      moved(feet, spread(effects, 3), 0), ground == GROUND_FORD ? STILL : thrown);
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

// Butterflies rise from flowers and fish from water. The night belongs to fireflies.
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
    if (ground == GROUND_FLOWERS || (level->night && random_below(&effects->random, 2) == 0)) {
        particles_add(&effects->particles, level->night ? EFFECT_FIREFLY : EFFECT_BUTTERFLY, at,
                      toward(random_below(&effects->random, HEADINGS), 9));
    } else if (ground == GROUND_WATER && level_ground(level, tile.x, tile.y - 1) == GROUND_WATER &&
               random_below(&effects->random, 4) == 0) {
        particles_add(&effects->particles, EFFECT_RIPPLE, at, STILL);
    }
}

void effects_update(Effects *effects, const Scene *scene, Box sight, float seconds) {
    particles_advance(&effects->particles, seconds);
    waves_age(&effects->waves, seconds);
    for (int32_t i = 0; i < scene->event_count; i++) {
        show_event(effects, scene, &scene->events[i], sight);
    }
    watch_animals(effects, scene, sight, seconds);
    watch_things(effects, scene, seconds);
    stir_wildlife(effects, &scene->level, sight, seconds);

    effects->celebration = fmaxf(effects->celebration - seconds, 0);
    if (effects->celebration > 0 && now_and_then(effects, 8, seconds)) {
        throw_confetti(effects, sight);
    }
}
