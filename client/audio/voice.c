#include "audio/voice.h"

static StereoFrame blend(StereoFrame from, StereoFrame to, float part) {
    return (StereoFrame){from.left + (to.left - from.left) * part,
                         from.right + (to.right - from.right) * part};
}

size_t voice_length(const Voice *voice) {
    return (size_t)((double)voice->source_length / voice->speed);
}

void voice_render(Voice *voice, StereoFrame *frames, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const size_t at = (size_t)voice->place;
        if (at + 1 >= voice->source_length) {
            frames[i] = (StereoFrame){0, 0};
            continue;
        }
        const StereoFrame clear =
            blend(voice->source[at], voice->source[at + 1], (float)(voice->place - (double)at));
        voice->last = blend(clear, voice->last, voice->dullness);
        voice->place += voice->speed;
        frames[i] = (StereoFrame){voice->last.left * voice->gain.left,
                                  voice->last.right * voice->gain.right};
    }
}
