// The game's sound. Decoding it takes as long as all the rest of a launch, so a worker does that,
// and the game is silent until it has.
#pragma once

#include "audio/audio.h"
#include "base/worker.h"
#include "settings/preferences.h"

// Begins zeroed, and must stay where it is.
typedef struct {
    Job job;
    Audio *loaded;          // the worker's, until the job is finished
    Audio *audio;           // NULL until then
    int32_t music, effects; // the volumes that it was last given
} Speaker;

void speaker_open(Speaker *speaker, Worker *worker);

// Only once the worker has finished its jobs.
void speaker_close(Speaker *speaker);

// CUE_KINDS is no cue.
void speaker_cue(const Speaker *speaker, Cue cue);

// Call it once a frame, with what audio_update takes.
void speaker_update(Speaker *speaker, const Preferences *preferences, const Scene *scene,
                    Micros now);
