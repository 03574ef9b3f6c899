#include "app/speaker.h"

#include <SDL.h>

static void load(Job *job) {
    ((Speaker *)job)->loaded = audio_create();
    SDL_TLSCleanup(); // which SDL does by itself only for threads of its own
}

static void hand_over(Job *job) {
    Speaker *speaker = (Speaker *)job;
    speaker->audio = speaker->loaded;
    audio_set_volumes(speaker->audio, speaker->music, speaker->effects);
}

void speaker_open(Speaker *speaker, Worker *worker) {
    speaker->job = (Job){.work = load, .finish = hand_over};
    worker_give(worker, &speaker->job);
}

void speaker_close(Speaker *speaker) {
    if (speaker->audio != NULL) {
        audio_destroy(speaker->audio);
    }
}

void speaker_cue(const Speaker *speaker, Cue cue) {
    if (speaker->audio != NULL && cue != CUE_KINDS) {
        audio_cue(speaker->audio, cue);
    }
}

void speaker_update(Speaker *speaker, const Preferences *preferences, const Scene *scene,
                    Micros now) {
    if (speaker->audio == NULL) {
        return;
    }
    if (preferences->music != speaker->music || preferences->effects != speaker->effects) {
        speaker->music = preferences->music;
        speaker->effects = preferences->effects;
        audio_set_volumes(speaker->audio, speaker->music, speaker->effects);
    }
    audio_update(speaker->audio, scene, now);
}
