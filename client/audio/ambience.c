#include "audio/ambience.h"

#include <math.h>

#include "audio/chance.h"
#include "sim/level.h"

enum { ALWAYS = 1, MILD_DAY = 2, MILD_NIGHT = 4, CHORUS = 8, RAINING = 16, EXPOSED = 32 };

typedef struct {
    Sound sound;
    uint32_t when;
    float shortest_wait, longest_wait; // seconds
    float lowest, highest;             // semitones
    float width;                       // how far to either side
} Layer;

static const Layer layers[AMBIENT_LAYERS] = {
    {SOUND_WIND, ALWAYS, 1.4F, 2.6F, -9, -2, 0.7F},
    {SOUND_WIND, EXPOSED, 2, 6, -2, 4, 0.9F},
    {SOUND_RAIN, RAINING, 1.2F, 1.6F, -1.5F, 1.5F, 0.6F},
    {SOUND_BIRD, MILD_DAY, 2.5F, 8, -2, 1.5F, 0.9F},
    {SOUND_BIRD, CHORUS, 0.9F, 3, -4, 2, 0.9F},
    {SOUND_CRICKET, MILD_NIGHT, 0.5F, 2.6F, -4, 1, 0.9F},
    {SOUND_OWL, MILD_NIGHT, 9, 22, -2, 0, 0.8F},
    {SOUND_MURMUR, ALWAYS, 1.1F, 1.7F, -2.5F, 1.5F, 0.6F},
    {SOUND_HOOVES, ALWAYS, 0.35F, 0.5F, -2, 2, 0.4F},
};

static uint32_t conditions_of(Mood mood) {
    const bool day = mood_is_mild(mood) && mood.sky != SKY_NIGHT;
    const bool exposed = mood.country == COUNTRY_HIGHLAND || mood.country == COUNTRY_WINTER ||
                         mood.country == COUNTRY_CHALK;
    return (uint32_t)(ALWAYS | (day ? MILD_DAY : 0) |
                      (mood_is_mild(mood) && !day ? MILD_NIGHT : 0) |
                      (day && (mood.sky == SKY_DAWN || mood.sky == SKY_GLADE) ? CHORUS : 0) |
                      (mood.weather == WEATHER_RAIN ? RAINING : 0) | (exposed ? EXPOSED : 0));
}

// Out of earshot up to a `few` sheep, and nearer with each doubling after that.
static float crowd_distance(int32_t sheep, float few) {
    const float doublings = log2f(fmaxf((float)sheep / few, 1));
    return fmaxf(1 - doublings / 5, 0.1F);
}

static int32_t count_running(const Scene *scene) {
    int32_t count = 0;
    for (int32_t i = 0; i < scene->sheep_count && !scene->paused; i++) {
        count += scene->sheep[i].figure.gait == GAIT_RUN;
    }
    return count;
}

static float distance_of(Sound sound, const Scene *scene, Random *random) {
    if (sound == SOUND_MURMUR) {
        return crowd_distance(scene->sheep_count, 30);
    }
    return sound == SOUND_HOOVES ? crowd_distance(count_running(scene), 4)
                                 : chance_between(random, 0, 0.25F);
}

void ambience_update(Ambience *ambience, Effects *effects, const Scene *scene, Micros now) {
    Random random = random_seeded(now);
    const uint32_t conditions = conditions_of(level_mood(&scene->level));
    for (int32_t i = 0; i < AMBIENT_LAYERS; i++) {
        const Layer *layer = &layers[i];
        if (now < ambience->due[i] || (layer->when & conditions) == 0) {
            continue;
        }
        const float wait = chance_between(&random, layer->shortest_wait, layer->longest_wait);
        ambience->due[i] = now + (Micros)(wait * SECOND);

        Utterance utterance = {.sound = layer->sound};
        utterance.take = (uint32_t)random_below(&random, MAX_TAKES);
        utterance.semitones = chance_between(&random, layer->lowest, layer->highest);
        utterance.side = chance_between(&random, -layer->width, layer->width);
        utterance.distance = distance_of(layer->sound, scene, &random);
        effects_play(effects, utterance, now);
    }
}
