// Each instrument is a sum of sine waves that die away at their own rates.
#include "instruments.h"

#include "dsp.h"

enum { MAX_PARTIALS = 8 };

typedef struct {
    double ratio, amplitude;
    double decay; // nepers a second
} Partial;

typedef struct {
    double attack, release; // seconds
    double vibrato;         // as a share of the pitch
    double breath;
    Partial partials[MAX_PARTIALS];
} Timbre;

static const Timbre timbres[INSTRUMENT_COUNT] = {
    [HARP] = {.attack = 0.004,
              .release = 1.6,
              .partials = {{1, 1, 2},
                           {2.001, 0.5, 3},
                           {3.003, 0.28, 4.5},
                           {4.007, 0.18, 6},
                           {5.012, 0.11, 8},
                           {7.03, 0.08, 11},
                           {9.06, 0.055, 15},
                           {12.1, 0.035, 22}}},
    [BASS] = {.attack = 0.012,
              .release = 0.25,
              .partials = {{1, 1, 1.2}, {2, 0.55, 2}, {3, 0.22, 3.5}, {4, 0.09, 6}, {5, 0.04, 9}}},
    [WHISTLE] = {.attack = 0.06,
                 .release = 0.11,
                 .vibrato = 0.005,
                 .breath = 0.03,
                 .partials = {{1, 1, 0.25},
                              {2, 0.2, 0.5},
                              {3, 0.11, 0.6},
                              {4, 0.025, 1},
                              {5, 0.012, 1},
                              {2.01, 0.25, 25}}},
    // Two reeds a shade apart, as in a concertina.
    [REEDS] = {.attack = 0.6,
               .release = 0.7,
               .partials = {{0.9985, 1, 0},
                            {1.0015, 0.4, 0},
                            {1.997, 0.2, 0},
                            {2.003, 0.4, 0},
                            {2.9955, 0.22, 0},
                            {3.0045, 0.1, 0},
                            {4.006, 0.08, 0},
                            {4.9925, 0.04, 0}}},
    [BELL] = {.attack = 0.002,
              .release = 1.8,
              .partials =
                  {{1, 1, 3.6}, {1.003, 0.25, 3}, {2, 0.16, 6}, {2.76, 0.14, 11}, {5.4, 0.05, 24}}},
    [MARIMBA] = {.attack = 0.002,
                 .release = 0.25,
                 .partials = {{1, 1, 13}, {2, 0.12, 20}, {3.98, 0.25, 45}, {9.2, 0.04, 110}}},
};

static double tone(const Timbre *timbre, double phase, double time) {
    double sum = 0;
    for (const Partial *p = timbre->partials; p < timbre->partials + MAX_PARTIALS; p++) {
        sum += p->amplitude * exp(-p->decay * time) * sin(phase * p->ratio);
    }
    return sum;
}

void instrument_play(Track *track, Instrument instrument, Note note, Random *random) {
    const Timbre *timbre = &timbres[instrument];
    const int32_t start = samples_in(note.start);
    const int32_t length = samples_in(note.seconds + timbre->release);
    Resonator pipe = {0, 0};
    double phase = 0;
    for (int32_t i = 0; i < length; i++) {
        const double time = (double)i / RATE;
        // A player lets a long note settle before shaking it.
        const double shake = timbre->vibrato * ease((time - 0.15) / 0.5) * sin(TURN * 5.2 * time);
        phase += TURN * note.hertz * (1 + shake) / RATE;
        const double air = timbre->breath * resonate(&pipe, noise(random), 2 * note.hertz, 900);
        const double envelope = ease(time / timbre->attack) * (1 + 12 * shake) *
                                (1 - ease((time - note.seconds) / timbre->release));
        track_add(track, start + i, note.gain * envelope * (tone(timbre, phase, time) + 4 * air),
                  note.side);
    }
}
