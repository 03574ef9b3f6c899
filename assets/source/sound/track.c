#include "track.h"

#include "base/memory.h"
#include "dsp.h"

int32_t samples_in(double seconds) {
    return (int32_t)lround(seconds * RATE);
}

Track track_silent(double seconds) {
    const int32_t length = samples_in(seconds);
    return (Track){length, allocate((size_t)length, sizeof(Sample))};
}

void track_add(Track *track, int32_t at, double value, double side) {
    if (at < track->length) {
        track->samples[at].left += value * sqrt(1 - side);
        track->samples[at].right += value * sqrt(1 + side);
    }
}

static double power_of(Sample sample) {
    return (sample.left * sample.left + sample.right * sample.right) / 2;
}

static Sample scaled(Sample sample, double gain) {
    return (Sample){sample.left * gain, sample.right * gain};
}

void track_level(Track *track, double seconds, double decibels) {
    const int32_t window = samples_in(seconds);
    double energy = 0;
    double most = 0;
    for (int32_t i = 0; i < track->length; i++) {
        energy += power_of(track->samples[i]);
        energy -= i < window ? 0 : power_of(track->samples[i - window]);
        most = fmax(most, energy);
    }
    const double gain = pow(10, decibels / 20) / sqrt(most / window);
    for (int32_t i = 0; i < track->length; i++) {
        track->samples[i] = scaled(track->samples[i], gain);
    }
}

void track_fade_out(Track *track, double seconds) {
    for (int32_t i = 0; i < track->length; i++) {
        track->samples[i] = scaled(track->samples[i], ease((track->length - i) / (seconds * RATE)));
    }
}

void track_wrap(Track *track, double seconds) {
    const int32_t length = samples_in(seconds);
    for (int32_t i = length; i < track->length; i++) {
        track->samples[i % length].left += track->samples[i].left;
        track->samples[i % length].right += track->samples[i].right;
    }
    track->length = length;
}
