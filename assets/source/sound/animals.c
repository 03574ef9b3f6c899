#include "animals.h"

#include <stdlib.h>

#include "base/memory.h"
#include "dsp.h"
#include "reverb.h"
#include "throat.h"

// clang-format off

// "Wruff": the jaw snaps open as the pitch leaps, then both fall back into a puff of breath.
static const Posture bark_postures[] = {
    // when loud  pitch breath rough quaver formants
    {0.00,  0.00, 0.55, 0.55,  1.0,  0,     {420, 1100, 2400}},
    {0.05,  0.55, 0.72, 0.45,  1.0,  0,     {620, 1300, 2500}},
    {0.17,  1.00, 1.00, 0.25,  0.6,  0,     {930, 1620, 2750}},
    {0.36,  0.85, 1.02, 0.25,  0.45, 0,     {960, 1560, 2700}},
    {0.60,  0.36, 0.80, 0.36,  0.8,  0,     {720, 1250, 2550}},
    {0.80,  0.10, 0.58, 0.60,  1.0,  0,     {500, 1000, 2400}},
    {1.00,  0.00, 0.48, 0.90,  1.0,  0,     {380,  900, 2300}},
};

static const Animal dogs[BARK_TAKES] = {
    // seconds pitch size hoarseness
    {0.21,     520,  1.00, 1.0, 0},
    {0.18,     640,  0.91, 0.8, 0},
    {0.25,     410,  1.12, 1.2, 0},
    {0.20,     570,  0.96, 1.3, 0},
    {0.23,     460,  1.06, 0.8, 0},
    {0.17,     700,  0.88, 1.0, 0},
};

// "Meh-eh-eh": a hum behind closed lips opens on a flat, strained vowel that shakes more and more.
static const Posture bleat_postures[] = {
    // when loud  pitch breath rough quaver formants
    {0.00,  0.00, 0.78, 0.05,  0.30, 0.0,   {260, 1100, 2300}},
    {0.05,  0.30, 0.88, 0.05,  0.20, 0.0,   {300, 1250, 2400}},
    {0.11,  0.90, 1.03, 0.10,  0.14, 0.3,   {720, 1850, 2750}},
    {0.28,  1.00, 1.05, 0.12,  0.12, 0.8,   {860, 1880, 2800}},
    {0.60,  0.90, 1.01, 0.14,  0.16, 1.0,   {880, 1780, 2750}},
    {0.85,  0.60, 0.94, 0.20,  0.30, 1.0,   {820, 1680, 2650}},
    {1.00,  0.00, 0.78, 0.50,  0.70, 0.7,   {640, 1500, 2550}},
};

static const Animal sheep[BLEAT_TAKES] = {
    // seconds pitch size hoarseness quavers
    {0.90,     250,  1.00, 1.0,      10.5},
    {0.70,     390,  0.85, 0.7,      12.5}, // a lamb
    {1.00,     185,  1.10, 1.4,       9.0},
    {0.75,     290,  0.96, 1.1,      11.5},
    {0.95,     215,  1.04, 0.9,       8.5},
    {0.60,     440,  0.82, 0.8,      13.5}, // a lamb
    {0.85,     155,  1.16, 1.6,      10.0}, // the old ram
    {0.80,     325,  0.92, 1.2,       9.5},
};

// clang-format on

static const Call bark = {bark_postures, COUNT_OF(bark_postures), .tilt = 1.0, .damping = 1.7,
                          .drive = 0.7};
static const Call bleat = {bleat_postures, COUNT_OF(bleat_postures), .tilt = 0.8, .damping = 1.15,
                           .drive = 0.3};

// Even an open field sends a little back.
static Track outdoors(const Call *call, const Animal *animal, Random *random) {
    Track track = throat_utter(call, animal, 0.2, random);
    reverberate(&track, 0.5, 0.1);
    return track;
}

Track make_bark(int32_t take, Random *random) {
    return outdoors(&bark, &dogs[take], random);
}

Track make_bleat(int32_t take, Random *random) {
    return outdoors(&bleat, &sheep[take], random);
}

Track make_murmur(int32_t take, Random *random) {
    (void)take;
    enum { VOICES = 26 };
    const double seconds = 3.2;
    Track flock = track_silent(seconds);
    for (int32_t voice = 0; voice < VOICES; voice++) {
        Animal animal = sheep[voice % BLEAT_TAKES];
        animal.pitch *= 1 + 0.15 * noise(random);
        const Track call = throat_utter(&bleat, &animal, 0, random);
        const int32_t start = samples_in((seconds - 1.1) * voice / VOICES);
        const double gain = 0.7 + 0.3 * noise(random);
        Resonator distance = {0, 0};
        for (int32_t i = 0; i < call.length; i++) {
            const double swell = ease((double)(start + i) / RATE);
            const double muffled = resonate(&distance, call.samples[i].left, 900, 1800);
            track_add(&flock, start + i, gain * swell * muffled, 0);
        }
        free(call.samples);
    }
    reverberate(&flock, 1.4, 0.6);
    track_fade_out(&flock, 0.8);
    return flock;
}

// A falling thud, a knock to carry it on small speakers, and a brush of fur.
Track make_bump(int32_t take, Random *random) {
    (void)take;
    Track track = track_silent(0.2);
    Resonator fur = {0, 0};
    double phase = 0;
    for (int32_t i = 0; i < track.length; i++) {
        const double time = (double)i / RATE;
        phase += TURN * (105 + 130 * exp(-time / 0.025)) / RATE;
        const double thud = sin(phase) * exp(-time / 0.04);
        const double knock = 0.4 * sin(TURN * 340 * time) * exp(-time / 0.018);
        const double brush = 1.5 * resonate(&fur, noise(random), 600, 900) * exp(-time / 0.025);
        track_add(&track, i, (thud + knock + brush) * ease(time / 0.003), 0);
    }
    return track;
}
