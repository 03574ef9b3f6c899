// A feedback delay network: each line's output is reflected into all the others.
#include "reverb.h"

#include <stdlib.h>

#include "base/memory.h"
#include "dsp.h"

enum { LINES = 8, LONGEST_DELAY = 3463, DIFFUSERS = 4 };

typedef struct {
    double memory[LONGEST_DELAY];
    double muffled;
} Line;

// All-pass filters smear the input, so that the first echoes are not heard one by one.
static double diffuse(Line *diffusers, int32_t at, double input) {
    static const int32_t delays[DIFFUSERS] = {149, 211, 373, 557};
    for (int32_t i = 0; i < DIFFUSERS; i++) {
        double *cell = &diffusers[i].memory[at % delays[i]];
        const double stored = input + 0.6 * *cell;
        input = *cell - 0.6 * stored;
        *cell = stored;
    }
    return input;
}

void reverberate(Track *track, double seconds, double amount) {
    static const int32_t delays[LINES] = {1031, 1327, 1523, 1871, 2203, 2549, 2953, LONGEST_DELAY};
    Line *lines = allocate(LINES + DIFFUSERS, sizeof *lines);
    for (int32_t at = 0; at < track->length; at++) {
        Sample *sample = &track->samples[at];
        const double input = diffuse(&lines[LINES], at, (sample->left + sample->right) / 2);
        double echoes[LINES];
        double total = 0;
        for (int32_t i = 0; i < LINES; i++) {
            echoes[i] = low_pass(&lines[i].muffled, lines[i].memory[at % delays[i]], 5000) *
                        pow(0.001, delays[i] / (seconds * RATE));
            total += echoes[i];
        }
        for (int32_t i = 0; i < LINES; i++) {
            const double sign = i % 4 < 2 ? 1 : -1;
            lines[i].memory[at % delays[i]] = sign * input + echoes[i] - total * 2 / LINES;
            *(i % 2 == 0 ? &sample->left : &sample->right) += amount * echoes[i];
        }
    }
    free(lines);
}
