#include "audio/effects.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

#include "audio/format.h"
#include "base/files.h"
#include "base/memory.h"

struct Effects {
    Mix_Chunk *takes[SOUND_COUNT][MAX_TAKES];
    Micros next_start[BUS_COUNT];
    int32_t channel_count;
    Mix_Chunk *channels; // what each channel last played; we own their samples
};

static bool load_takes(Mix_Chunk **takes, const SoundSpec *spec, Problem *problem) {
    for (int32_t take = 0; take < spec->takes; take++) {
        const Path path =
            os_shipped_path(path_format("sounds/%s%d.ogg", spec->name, take + 1).text);
        takes[take] = Mix_LoadWAV(path.text);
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
    effects->channel_count = Mix_AllocateChannels(first_channel(BUS_COUNT));
    effects->channels = allocate((size_t)effects->channel_count, sizeof *effects->channels);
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
    for (int32_t channel = 0; channel < effects->channel_count; channel++) {
        free(effects->channels[channel].abuf);
    }
    for (int32_t sound = 0; sound < SOUND_COUNT; sound++) {
        for (int32_t take = 0; take < MAX_TAKES; take++) {
            Mix_FreeChunk(effects->takes[sound][take]);
        }
    }
    free(effects->channels);
    free(effects);
}

// SDL_mixer cannot change pitch, so each playing gets a copy, tuned and placed in one pass.
static Mix_Chunk perform(const Mix_Chunk *take, Utterance utterance, float gain) {
    const StereoFrame *source = (const void *)take->abuf;
    const size_t source_length = take->alen / sizeof *source;
    const double speed = exp2(utterance.semitones / 12.0);
    const size_t length = (size_t)(((double)source_length - 1) / speed);
    // The power is the same on any side.
    const float left = gain * sqrtf(1 - utterance.side);
    const float right = gain * sqrtf(1 + utterance.side);
    const float dullness = 0.8F * sqrtf(utterance.distance);

    StereoFrame *frames = allocate(length, sizeof *frames);
    StereoFrame heard = {0, 0};
    for (size_t i = 0; i < length; i++) {
        const double place = (double)i * speed;
        const StereoFrame *pair = &source[(size_t)place];
        const float part = (float)(place - (double)(size_t)place);
        const StereoFrame clear = {left * (pair[0].left + (pair[1].left - pair[0].left) * part),
                                   right *
                                       (pair[0].right + (pair[1].right - pair[0].right) * part)};
        heard.left = clear.left * (1 - dullness) + heard.left * dullness;
        heard.right = clear.right * (1 - dullness) + heard.right * dullness;
        frames[i] = heard;
    }
    return (Mix_Chunk){.abuf = (Uint8 *)frames,
                       .alen = (Uint32)(length * sizeof *frames),
                       .volume = MIX_MAX_VOLUME};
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

    Mix_Chunk *chunk = &effects->channels[load.free_channel];
    free(chunk->abuf);
    *chunk = perform(take, utterance, gain);
    Mix_PlayChannel(load.free_channel, chunk, 0);
    effects->next_start[spec->bus] = now + limits->gap;
}
