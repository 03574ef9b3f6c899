#include "audio/hearing.h"

#include <math.h>

#include "audio/chance.h"
#include "base/memory.h"

enum {
    EARSHOT = VIEW_WIDTH, // pixels: twice as far as the player sees
    CLOSE_BY = 24,        // pixels: anything closer is as loud as it gets
};

// Spreads any run of ids evenly over -1 to 1, with neighbours far apart.
static float trait_of(int32_t id) {
    const uint32_t golden_turn = 0x9E3779B9U;
    return (float)(int32_t)((uint32_t)id * golden_turn) / (float)INT32_MAX;
}

static Utterance placed(const Scene *scene, const SceneEvent *event, Sound sound) {
    const Point ear = scene->dogs[scene->own_dog].figure.position;
    const float across = event->position.x - ear.x;
    const float pixels = hypotf(across, event->position.y - ear.y);
    return (Utterance){.sound = sound,
                       .side = 0.9F * tanhf(across * 3 / VIEW_WIDTH),
                       .distance = fmaxf(pixels - CLOSE_BY, 0) / EARSHOT};
}

// An animal keeps its take and its pitch, give or take a little.
static Utterance voiced(Utterance utterance, int32_t who, Random *random) {
    utterance.take = (uint32_t)who;
    utterance.semitones = 2 * trait_of(who) + chance_between(random, -0.3F, 0.3F);
    return utterance;
}

static Utterance hear_bark(const Scene *scene, const SceneEvent *event, Random *random) {
    const Utterance bark = event->who == scene->own_dog ? (Utterance){.sound = SOUND_OWN_BARK}
                                                        : placed(scene, event, SOUND_BARK);
    return voiced(bark, event->who, random);
}

static Utterance hear_bump(const Scene *scene, const SceneEvent *event, Random *random) {
    Utterance bump = placed(scene, event, SOUND_BUMP);
    bump.semitones = chance_between(random, -2, 2);
    return bump;
}

static Utterance hear_bleat(const Scene *scene, const SceneEvent *event, Random *random) {
    return voiced(placed(scene, event, SOUND_BLEAT), event->who, random);
}

// Each sheep rings the next note of a scale that agrees with the tunes. Good news carries, so it
// is heard from anywhere on the field.
static Utterance hear_penning(const Scene *scene, const SceneEvent *event) {
    static const float scale[] = {-5, -3, 0, 2, 4, 7, 9, 12};
    Utterance chime = placed(scene, event, SOUND_CHIME);
    chime.semitones = scale[(size_t)max32(scene->penned - 1, 0) % COUNT_OF(scale)];
    chime.distance = fminf(chime.distance, 0.4F);
    return chime;
}

Utterance hear_event(const Scene *scene, const SceneEvent *event, Micros now) {
    Random random = random_seeded(now + event->who);
    switch (event->kind) {
    case EVENT_BARK:
        return hear_bark(scene, event, &random);
    case EVENT_BUMP:
        return hear_bump(scene, event, &random);
    case EVENT_BLEAT:
        return hear_bleat(scene, event, &random);
    case EVENT_PENNED:
        return hear_penning(scene, event);
    case EVENT_WON:
        break;
    default:
        break;
    }
    return (Utterance){.sound = scene->record ? SOUND_RECORD : SOUND_WIN};
}
