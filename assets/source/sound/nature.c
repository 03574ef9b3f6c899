#include "nature.h"

#include "dsp.h"
#include "reverb.h"

Track make_wind(int32_t take, Random *random) {
    (void)take;
    Track track = track_silent(4);
    Drift strength = {0, 0};
    Drift flutter = {0, 0};
    Resonator body = {0, 0};
    Resonator leaves = {0, 0};
    double rumble = 0;
    for (int32_t i = 0; i < track.length; i++) {
        const double swell = sin(M_PI * i / track.length);
        const double force = swell * (1 + 0.2 * drift(&strength, random, 1.5));
        const double air = resonate(&body, noise(random), 330 + 420 * force, 520);
        const double rustle = resonate(&leaves, noise(random), 4200, 5000) * force *
                              (1 + 0.5 * drift(&flutter, random, 14));
        track_add(&track, i, force * (air - low_pass(&rumble, air, 140) + 0.05 * rustle), 0);
    }
    return track;
}

// Drops on leaves, each a short ring at its own pitch, over a soft hiss.
Track make_rain(int32_t take, Random *random) {
    (void)take;
    enum { DROPS = 700 };
    Track track = track_silent(3.5);
    Resonator bright = {0, 0};
    double dull = 0;
    for (int32_t i = 0; i < track.length; i++) {
        const double hiss = resonate(&bright, noise(random), 2200, 4000);
        track_add(&track, i,
                  0.2 * sin(M_PI * i / track.length) * (hiss - low_pass(&dull, hiss, 500)), 0);
    }
    for (int32_t drop = 0; drop < DROPS; drop++) {
        const int32_t start = random_below(random, track.length);
        const double hertz = 2400 * exp2(noise(random));
        const double gain = 0.4 * pow(noise(random), 3) * sin(M_PI * start / track.length);
        for (int32_t i = 0; i < samples_in(0.02); i++) {
            track_add(&track, start + i,
                      gain * exp(-400.0 * i / RATE) * sin(TURN * hertz * i / RATE), 0);
        }
    }
    return track;
}

// A whistle that bends through three pitches, sung one or more times.
typedef struct {
    int32_t times;
    double seconds, pause;
    double hertz[3];
    double warble; // hertz either way
} Syllable;

enum { MAX_SYLLABLES = 5 };

static const Syllable songs[BIRD_TAKES][MAX_SYLLABLES] = {
    // A see-saw, like a great tit's.
    {{1, 0.07, 0.04, {5200, 5500, 5100}, 0},
     {1, 0.12, 0.11, {3900, 3600, 3550}, 0},
     {1, 0.07, 0.04, {5200, 5500, 5100}, 0},
     {1, 0.12, 0.11, {3900, 3600, 3550}, 0},
     {1, 0.07, 0.04, {5200, 5500, 5100}, 0}},
    // A tumbling trill with a flourish, like a chaffinch's.
    {{4, 0.05, 0.035, {5600, 4500, 4100}, 0},
     {5, 0.04, 0.025, {4600, 3500, 3300}, 0},
     {1, 0.06, 0.02, {2800, 3600, 5200}, 0},
     {1, 0.14, 0, {5000, 4200, 2700}, 250}},
    // A low fluting, like a blackbird's.
    {{1, 0.16, 0.05, {1900, 2400, 2300}, 30},
     {1, 0.10, 0.03, {2900, 2600, 2750}, 0},
     {1, 0.20, 0.07, {2100, 1900, 2500}, 110},
     {3, 0.04, 0.02, {3600, 4800, 4200}, 300}},
    // Chirps.
    {{2, 0.07, 0.16, {3000, 5200, 3400}, 200}, {1, 0.10, 0, {3200, 4900, 4300}, 300}},
};

static void sing(Track *track, double start, const Syllable *syllable, Random *random) {
    const int32_t length = samples_in(syllable->seconds);
    const double tuning = 1 + 0.02 * noise(random);
    const double gain = 1 + 0.25 * noise(random);
    const double *bend = syllable->hertz;
    double phase = 0;
    for (int32_t i = 0; i < length; i++) {
        const double part = (double)i / length;
        const double hertz =
            between(between(bend[0], bend[1], ease(part * 2)), bend[2], ease(part * 2 - 1));
        phase += TURN * (hertz * tuning + syllable->warble * sin(TURN * 70 * i / RATE)) / RATE;
        const double loudness = gain * ease(part * 4) * ease((1 - part) * 3);
        track_add(track, samples_in(start) + i, loudness * (sin(phase) + 0.04 * sin(2 * phase)), 0);
    }
}

static Track sing_song(const Syllable song[MAX_SYLLABLES], double seconds, Random *random) {
    Track track = track_silent(seconds);
    double start = 0;
    for (const Syllable *syllable = song; syllable < song + MAX_SYLLABLES; syllable++) {
        for (int32_t repeat = 0; repeat < syllable->times; repeat++) {
            sing(&track, start, syllable, random);
            start += syllable->seconds + syllable->pause;
        }
    }
    reverberate(&track, 0.9, 0.25);
    return track;
}

Track make_bird(int32_t take, Random *random) {
    return sing_song(songs[take], 1.25, random);
}

// Three chirps, each a few strokes of the wing.
Track make_cricket(int32_t take, Random *random) {
    (void)take;
    const Syllable stroke = {3, 0.018, 0.012, {4500, 4450, 4300}, 0};
    const Syllable last = {1, 0.018, 0.2, {4500, 4400, 4250}, 0};
    const Syllable song[MAX_SYLLABLES] = {stroke, last, stroke, last, stroke};
    return sing_song(song, 1.0, random);
}

// A tawny owl: a hoot, a wait, and a longer one that shakes.
Track make_owl(int32_t take, Random *random) {
    (void)take;
    static const Syllable song[MAX_SYLLABLES] = {{1, 0.4, 0.4, {690, 790, 720}, 0},
                                                 {3, 0.075, 0.01, {700, 750, 720}, 0},
                                                 {1, 0.5, 0, {770, 780, 660}, 6}};
    return sing_song(song, 2.0, random);
}
