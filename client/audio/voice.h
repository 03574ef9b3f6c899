// One playing of a recording, tuned, placed and muffled as it goes, which SDL_mixer cannot do.
#pragma once

#include <stddef.h>

#include "audio/format.h"

typedef struct {
    const StereoFrame *source; // it must outlast the voice
    size_t source_length;
    double speed; // 2 is an octave up
    StereoFrame gain;
    float dullness; // from 0, clear, to just under 1

    double place; // in the source
    StereoFrame last;
} Voice;

// How many frames it lasts.
size_t voice_length(const Voice *voice);

// Writes the next frames, which are silence once it has ended.
void voice_render(Voice *voice, StereoFrame *frames, size_t count);
