#include "audio/effects.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

#include "audio/voice.h"
#include "base/files.h"
#include "base/memory.h"

struct Effects {
    Mix_Chunk *takes[SOUND_COUNT][MAX_TAKES];
    Micros next_start[BUS_COUNT];
    Voice *voices; // one for each channel; the mixer's thread owns it while the channel plays
    Mix_Chunk blank;
    StereoFrame silence[MIX_BUFFER_FRAMES];
};

static bool load_takes(Mix_Chunk **takes, const SoundSpec *spec, Problem *problem) {
    for (int32_t take = 0; take < spec->takes; take++) {
        const Path path =
            os_shipped_path(path_format("sounds/%s%d.ogg", spec->name, take + 1).text);
        // Mix_LoadWAV would replace the reason that a file did not open.
        SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
        takes[take] = file == NULL ? NULL : Mix_LoadWAV_RW(file, SDL_TRUE);
        if (takes[take] == NULL) {
            return FAIL(problem, "cannot load %s: %s", path.text, Mix_GetError());
        }
    }
    return true;
}

// The buses take the mixer's channels in order.
static int32_t first_channel(Bus bus) {
    int32_t first = 0;
    for (Bus earlier = 0; earlier < bus; earlier++) {
        first += bus_limits[earlier].channels;
    }
    return first;
}

Effects *effects_create(Problem *problem) {
    Effects *effects = allocate(1, sizeof *effects);
    effects->voices =
        allocate((size_t)Mix_AllocateChannels(first_channel(BUS_COUNT)), sizeof *effects->voices);
    effects->blank = (Mix_Chunk){.abuf = (Uint8 *)effects->silence,
                                 .alen = sizeof effects->silence,
                                 .volume = MIX_MAX_VOLUME};
    for (int32_t sound = 0; sound < SOUND_COUNT; sound++) {
        if (!load_takes(effects->takes[sound], &sound_specs[sound], problem)) {
            effects_destroy(effects);
            return NULL;
        }
    }
    return effects;
}

void effects_destroy(Effects *effects) {
    if (effects == NULL) {
        return;
    }
    Mix_HaltChannel(-1);
    for (int32_t sound = 0; sound < SOUND_COUNT; sound++) {
        for (int32_t take = 0; take < MAX_TAKES; take++) {
            Mix_FreeChunk(effects->takes[sound][take]);
        }
    }
    free(effects->voices);
    free(effects);
}

static Voice voice_for(const Mix_Chunk *take, Utterance utterance, float gain) {
    return (Voice){
        .source = (const void *)take->abuf,
        .source_length = take->alen / sizeof(StereoFrame),
        .speed = exp2(utterance.semitones / 12.0),
        // The power is the same on any side.
        .gain = {gain * sqrtf(1 - utterance.side), gain * sqrtf(1 + utterance.side)},
        .dullness = 0.8F * sqrtf(utterance.distance),
    };
}

static void render(int channel, void *stream, int bytes, void *voice) {
    (void)channel;
    voice_render(voice, stream, (size_t)bytes / sizeof(StereoFrame));
}

// The channel repeats a blank for as long as the voice lasts, and the voice writes over it. So the
// work is done on the mixer's thread, and costs the game's frame nothing.
static void start_voice(Effects *effects, int32_t channel, Voice voice) {
    effects->voices[channel] = voice;
    Mix_UnregisterAllEffects(channel);
    Mix_RegisterEffect(channel, render, NULL, &effects->voices[channel]);
    Mix_PlayChannel(channel, &effects->blank, (int)(voice_length(&voice) / MIX_BUFFER_FRAMES));
}

typedef struct {
    int32_t busy;
    int32_t free_channel; // meaningless if all are busy
} BusLoad;

static BusLoad bus_load(Bus bus) {
    BusLoad load = {0, 0};
    for (int32_t channel = first_channel(bus); channel < first_channel(bus + 1); channel++) {
        if (Mix_Playing(channel)) {
            load.busy++;
        } else {
            load.free_channel = channel;
        }
    }
    return load;
}

void effects_play(Effects *effects, Utterance utterance, Micros now) {
    const SoundSpec *spec = &sound_specs[utterance.sound];
    const BusLimits *limits = &bus_limits[spec->bus];
    if (now < effects->next_start[spec->bus]) {
        return;
    }
    // Earshot shrinks to nothing as a bus fills, which keeps its last channels for what is near.
    const BusLoad load = bus_load(spec->bus);
    const float busy = (float)load.busy;
    if (utterance.distance >= 1 - busy / (float)limits->channels) {
        return;
    }
    const float nearness = 1 - utterance.distance;
    const float gain = spec->gain * nearness * nearness / sqrtf(1 + limits->crowding * busy);
    const Mix_Chunk *take = effects->takes[utterance.sound][utterance.take % (uint32_t)spec->takes];
    start_voice(effects, load.free_channel, voice_for(take, utterance, gain));
    effects->next_start[spec->bus] = now + limits->gap;
}
