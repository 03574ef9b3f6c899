#include "view/effects/effects.h"

#include "view/effects/emitters.h"

enum {
    CONFETTI_COLOURS = EFFECT_PINK_CONFETTI - EFFECT_RED_CONFETTI + 1,
    CELEBRATION_SECONDS = 3,
    OPENING_SALVO = 5,
    WOLF_ROOM = SPRITE_SIZE + 4, // pixels from its middle, which takes in its hit points
};

static void throw_confetti(Effects *effects, Box sight) {
    const Point at = moved(point_at(somewhere_in(effects, sight)), 0, -TILE_SIZE);
    for (int32_t colour = 0; colour < CONFETTI_COLOURS; colour++) {
        burst(effects, (Effect)(EFFECT_RED_CONFETTI + colour), at, 8, 130 + 24 * (float)colour);
    }
    burst(effects, EFFECT_SPARKLE, at, 7, 130);
}

static void raise_heart(Effects *effects, Point sheep) {
    particles_add(&effects->particles, EFFECT_HEART, moved(sheep, 0, -FEET), (Point){0, -40});
}

static void cheer(Effects *effects, const Scene *scene, Box sight, float seconds) {
    if (now_and_then(effects, 8, seconds)) {
        throw_confetti(effects, sight);
    }
    if (scene->sheep_count > 0 && now_and_then(effects, 24, seconds)) {
        const Point at =
            scene->sheep[random_below(&effects->random, scene->sheep_count)].figure.position;
        raise_heart(effects, at);
    }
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
            raise_heart(effects, at);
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

// A bubble is as large as a wolf, and the wolf is what the player needs to see.
static void keep_bleats_off_wolves(Effects *effects, const Scene *scene) {
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        if (scene->level.things[i].kind == KIND_WOLF && scene->things[i].visible) {
            const Vec wolf = sprite_middle(scene->things[i].figure.position);
            particles_remove(&effects->particles, EFFECT_BLEAT,
                             box_grown((Box){wolf.x, wolf.y, 1, 1}, WOLF_ROOM, WOLF_ROOM));
        }
    }
}

void effects_update(Effects *effects, const Scene *scene, Box sight, float seconds) {
    particles_advance(&effects->particles, seconds);
    waves_age(&effects->waves, seconds);
    for (int32_t i = 0; i < scene->event_count; i++) {
        show_event(effects, scene, &scene->events[i], sight);
    }
    keep_bleats_off_wolves(effects, scene);
    emit_trails(effects, scene, sight, seconds);
    emit_wildlife(effects, &scene->level, sight, seconds);

    effects->celebration = fmaxf(effects->celebration - seconds, 0);
    if (effects->celebration > 0) {
        cheer(effects, scene, sight, seconds);
    }
}
