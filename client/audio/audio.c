#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/ambience.h"
#include "audio/footfalls.h"
#include "audio/hearing.h"
#include "audio/limiter.h"
#include "audio/music.h"
#include "base/memory.h"

struct Audio {
    bool audible;
    Effects *effects;
    Music *music;
    Ambience ambience;
    Footfalls footfalls;
    Limiter limiter; // belongs to the mixer's thread
    Micros now;      // as of the last update
};

static void limit(int channel, void *stream, int bytes, void *limiter) {
    (void)channel;
    limiter_apply(limiter, stream, (size_t)bytes / sizeof(StereoFrame));
}

static bool start(Audio *audio, Problem *problem) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(MIX_RATE, AUDIO_F32SYS, 2, MIX_BUFFER_FRAMES, NULL, 0) != 0) {
        return FAIL(problem, "cannot open a sound card: %s", SDL_GetError());
    }
    Mix_RegisterEffect(MIX_CHANNEL_POST, limit, NULL, &audio->limiter);
    audio->effects = effects_create(problem);
    audio->music = audio->effects == NULL ? NULL : music_create(problem);
    return audio->music != NULL;
}

// Undoes as much of start as succeeded.
static void stop(Audio *audio) {
    music_destroy(audio->music);
    effects_destroy(audio->effects);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Audio *audio_create(void) {
    Audio *audio = allocate(1, sizeof *audio);
    Problem problem;
    audio->audible = start(audio, &problem);
    if (!audio->audible) {
        fprintf(stderr, "sheepdog: playing without sound: %s\n", problem.text);
        stop(audio);
    }
    audio_set_volumes(audio, 100, 100);
    return audio;
}

void audio_destroy(Audio *audio) {
    if (audio->audible) {
        stop(audio);
    }
    free(audio);
}

// A fanfare plays alone, and the slow tune suits the night.
static Tune tune_for(const Scene *scene) {
    if (scene == NULL || scene->phase == PHASE_LOBBY) {
        return TUNE_MENU;
    }
    if (scene->phase == PHASE_WON || scene->phase == PHASE_LOST) {
        return TUNE_NONE;
    }
    return scene->level.night ? TUNE_MENU : TUNE_FIELD;
}

void audio_update(Audio *audio, const Scene *scene, Micros now) {
    if (!audio->audible) {
        return;
    }
    audio->now = now;
    music_update(audio->music, tune_for(scene));
    if (scene == NULL) {
        return;
    }
    for (int32_t i = 0; i < scene->event_count; i++) {
        effects_play(audio->effects, hear_event(scene, &scene->events[i], now), now);
    }
    ambience_update(&audio->ambience, audio->effects, scene, now);
    if (!scene->paused && scene->phase == PHASE_HERDING) {
        footfalls_update(&audio->footfalls, audio->effects, scene, now);
    }
}

void audio_cue(Audio *audio, Cue cue) {
    static const Sound sounds[CUE_KINDS] = {
        [CUE_MOVE] = SOUND_MOVE, [CUE_CHOOSE] = SOUND_CHOOSE,
        [CUE_BACK] = SOUND_BACK, [CUE_COUNT_DOWN] = SOUND_COUNT_DOWN,
        [CUE_GO] = SOUND_GO,     [CUE_CHAT] = SOUND_CHAT};
    if (audio->audible) {
        effects_play(audio->effects, (Utterance){.sound = sounds[cue]}, audio->now);
    }
}

// Squared, so that a slider's steps sound even, and rounded up, so that only 0 is silent.
static int mixer_volume(int32_t percent) {
    const int32_t level = clamp32(percent, 0, 100);
    return (level * level * MIX_MAX_VOLUME + 9999) / 10000;
}

void audio_set_volumes(Audio *audio, int32_t music_percent, int32_t effects_percent) {
    if (audio->audible) {
        Mix_VolumeMusic(mixer_volume(music_percent));
        Mix_Volume(-1, mixer_volume(effects_percent));
    }
}
