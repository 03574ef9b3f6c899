#include "audio/ambience.h"

#include <math.h>

#include "audio/chance.h"

enum { BY_DAY = 1, BY_NIGHT = 2, ALWAYS = BY_DAY | BY_NIGHT };

typedef struct {
    Sound sound;
    uint32_t hours;
    float shortest_wait, longest_wait; // seconds
    float lowest, highest;             // semitones
    float width;                       // how far to either side
} Layer;

static const Layer layers[AMBIENT_LAYERS] = {
    {SOUND_WIND, ALWAYS, 1.4F, 2.6F, -9, -2, 0.7F},
    {SOUND_BIRD, BY_DAY, 2.5F, 8, -2, 1.5F, 0.9F},
    {SOUND_CRICKET, BY_NIGHT, 0.4F, 1.1F, -2, 1, 0.9F},
    {SOUND_OWL, BY_NIGHT, 9, 22, -2, 0, 0.8F},
    {SOUND_MURMUR, ALWAYS, 1.1F, 1.7F, -2.5F, 1.5F, 0.6F},
};

// Out of earshot up to a few dozen sheep, and nearer with each doubling after that.
static float murmur_distance(int32_t sheep_nearby) {
    const float doublings = log2f(fmaxf((float)sheep_nearby / 30, 1));
    return fmaxf(1 - doublings / 5, 0.1F);
}

void ambience_update(Ambience *ambience, Effects *effects, const Scene *scene, Micros now) {
    Random random = random_seeded(now);
    for (int32_t i = 0; i < AMBIENT_LAYERS; i++) {
        const Layer *layer = &layers[i];
        if (now < ambience->due[i] ||
            (layer->hours & (scene->level.night ? BY_NIGHT : BY_DAY)) == 0) {
            continue;
        }
        const float wait = chance_between(&random, layer->shortest_wait, layer->longest_wait);
        ambience->due[i] = now + (Micros)(wait * SECOND);

        Utterance utterance = {.sound = layer->sound};
        utterance.take = (uint32_t)random_below(&random, MAX_TAKES);
        utterance.semitones = chance_between(&random, layer->lowest, layer->highest);
        utterance.side = chance_between(&random, -layer->width, layer->width);
        utterance.distance = layer->sound == SOUND_MURMUR ? murmur_distance(scene->sheep_count)
                                                          : chance_between(&random, 0, 0.25F);
        effects_play(effects, utterance, now);
    }
}
