#include "audio/hearing.h"

#include <math.h>

#include "audio/chance.h"
#include "base/memory.h"

enum {
    EARSHOT = VIEW_WIDTH, // pixels: twice as far as the player sees
    CLOSE_BY = 24,        // pixels: anything closer is as loud as it gets
};

static const Utterance UNHEARD = {.distance = 1};

// Spreads any run of ids evenly over -1 to 1, with neighbours far apart.
static float trait_of(int32_t id) {
    const uint32_t golden_turn = 0x9E3779B9U;
    return (float)(int32_t)((uint32_t)id * golden_turn) / (float)INT32_MAX;
}

Utterance hear_from(const Scene *scene, Point place, Sound sound) {
    const Point ear = scene->dogs[scene->own_dog].figure.position;
    const float across = place.x - ear.x;
    const float pixels = hypotf(across, place.y - ear.y);
    return (Utterance){.sound = sound,
                       .side = 0.9F * tanhf(across * 3 / VIEW_WIDTH),
                       .distance = fmaxf(pixels - CLOSE_BY, 0) / EARSHOT};
}

static Utterance placed(const Scene *scene, const SceneEvent *event, Sound sound) {
    return hear_from(scene, event->position, sound);
}

// News is heard from anywhere on the field.
static Utterance carried(const Scene *scene, const SceneEvent *event, Sound sound) {
    Utterance news = placed(scene, event, sound);
    news.distance = fminf(news.distance, 0.4F);
    return news;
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

// Each sheep rings the next note of a scale that agrees with the tunes.
static Utterance hear_penning(const Scene *scene, const SceneEvent *event) {
    static const float scale[] = {-5, -3, 0, 2, 4, 7, 9, 12};
    Utterance chime = carried(scene, event, SOUND_CHIME);
    chime.semitones = scale[(size_t)max32(scene->penned - 1, 0) % COUNT_OF(scale)];
    return chime;
}

static Utterance hear_thing(const Scene *scene, const SceneEvent *event, Random *random) {
    static const struct {
        KindId kind;
        SceneEventKind event;
        Sound sound;
        float semitones;
        bool carries;
    } noises[] = {
        {KIND_WOLF, EVENT_STARTED, SOUND_GROWL, -2, true},
        {KIND_WOLF, EVENT_HOWL, SOUND_HOWL, 0, true},
        {KIND_WOLF, EVENT_SEIZED, SOUND_GROWL, 3, true},
        {KIND_WOLF, EVENT_STRUCK, SOUND_YELP, 0, false},
        {KIND_WOLF, EVENT_BEATEN, SOUND_WHIMPER, 0, false},
        {KIND_WOLF, EVENT_TAKEN, SOUND_TAKEN, 0, true},
        {KIND_GATE, EVENT_STARTED, SOUND_OPEN, 0, false},
        {KIND_GATE, EVENT_STOPPED, SOUND_SHUT, 0, false},
        {KIND_PLATE, EVENT_STARTED, SOUND_PLATE, 0, false},
        {KIND_PLATE, EVENT_STOPPED, SOUND_PLATE, 5, false},
        {KIND_BRAMBLE, EVENT_STRUCK, SOUND_BRAMBLE, 0, false},
        {KIND_BRAMBLE, EVENT_BEATEN, SOUND_BRAMBLE, -8, false},
        {KIND_CART, EVENT_STARTED, SOUND_BELL, 0, true},
    };
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        if (noises[i].event == event->kind &&
            noises[i].kind == scene->level.things[event->who].kind) {
            Utterance noise = (noises[i].carries ? carried : placed)(scene, event, noises[i].sound);
            noise.take = (uint32_t)random_below(random, MAX_TAKES);
            noise.semitones = noises[i].semitones + chance_between(random, -0.2F, 0.2F);
            return noise;
        }
    }
    return UNHEARD;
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
    case EVENT_DAZED:
        return placed(scene, event, SOUND_DAZE);
    case EVENT_MARK:
        return carried(scene, event, SOUND_HERE);
    case EVENT_ORDER:
        return carried(scene, event, SOUND_ORDER);
    case EVENT_PROMPT:
        return (Utterance){.sound = SOUND_CHAT, .semitones = -5};
    case EVENT_WON: // its tune waits to hear whether it is a record
        return UNHEARD;
    case EVENT_JUDGED:
        return (Utterance){.sound = scene->record ? SOUND_RECORD : SOUND_WIN};
    case EVENT_LOST:
        return (Utterance){.sound = SOUND_LOST};
    default:
        return hear_thing(scene, event, &random);
    }
}
