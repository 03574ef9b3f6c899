#include "throat.h"

#include <stdbool.h>

#include "base/numbers.h"
#include "dsp.h"

enum { SHAPED_FORMANTS = 3, MAX_FORMANTS = 24, FORMANT_SPACING = 1120, HIGHEST_HARMONIC = 11000 };

typedef struct {
    double phase;           // turns of the present cycle
    double speed, strength; // how this cycle differs from a perfect one
    bool odd_cycle;
    double smooth_strength;
    double quaver_phase;
    Drift pitch_drift, quaver_drift;
    double hiss;
    Resonator formants[MAX_FORMANTS];
} Throat;

static Posture posture_at(const Call *call, double when) {
    const Posture *from = call->postures;
    while (from + 2 < call->postures + call->posture_count && from[1].when <= when) {
        from++;
    }
    const Posture *to = from + 1;
    const double part = ease((when - from->when) / (to->when - from->when));
    Posture posture = {.loudness = between(from->loudness, to->loudness, part),
                       .pitch = between(from->pitch, to->pitch, part),
                       .breath = between(from->breath, to->breath, part),
                       .roughness = between(from->roughness, to->roughness, part),
                       .quaver = between(from->quaver, to->quaver, part)};
    for (int32_t i = 0; i < SHAPED_FORMANTS; i++) {
        posture.formants[i] = between(from->formants[i], to->formants[i], part);
    }
    return posture;
}

// A bleat's shake: the throat tightens, and pitch, loudness and vowel all dip together.
static void shake(Throat *throat, Posture *posture, const Animal *animal, Random *random) {
    const double unevenness = 1 + 0.16 * drift(&throat->quaver_drift, random, 7);
    throat->quaver_phase += animal->quavers_a_second * unevenness / RATE;
    const double turn = TURN * throat->quaver_phase;
    const double dip = posture->quaver * pow((1 - cos(turn + 0.5 * sin(turn))) / 2, 1.5);
    posture->loudness *= 1 - 0.85 * dip;
    posture->pitch *= 1 - 0.13 * dip;
    posture->roughness += 0.3 * dip;
    posture->formants[0] *= 1 - 0.14 * dip;
    posture->formants[1] *= 1 - 0.04 * dip;
}

// No two cycles are alike (jitter and shimmer), and in a rough voice every other one is weak.
static void begin_cycle(Throat *throat, double roughness, Random *random) {
    throat->phase -= 1;
    throat->odd_cycle = !throat->odd_cycle;
    throat->speed = 1 + (0.006 + 0.09 * roughness) * noise(random);
    throat->strength = 1 + roughness * (0.6 * noise(random) + (throat->odd_cycle ? 0.3 : -0.3));
}

static double buzz(double phase, double hertz, double tilt) {
    double sum = 0;
    for (int32_t n = 1; n * hertz < HIGHEST_HARMONIC; n++) {
        sum += sin(TURN * n * phase) * pow(n, -tilt) * ease(2 - 2 * n * hertz / HIGHEST_HARMONIC);
    }
    return sum;
}

static double excite(Throat *throat, const Posture *posture, const Call *call, const Animal *animal,
                     Random *random) {
    const double hertz =
        animal->pitch * posture->pitch * (1 + 0.015 * drift(&throat->pitch_drift, random, 18));
    throat->phase += hertz * throat->speed / RATE;
    if (throat->phase >= 1) {
        begin_cycle(throat, posture->roughness * animal->hoarseness, random);
    }
    const double voice = buzz(throat->phase, hertz, call->tilt) *
                         low_pass(&throat->smooth_strength, throat->strength, 1500);
    // Air escapes in puffs, in time with the folds, which is what fuses it with the voice.
    const double puff = 1 + 0.7 * cos(TURN * throat->phase);
    const double air = 4 * puff * low_pass(&throat->hiss, noise(random), 1400);
    return posture->loudness * between(voice, air, posture->breath);
}

// Above the three formants that the mouth shapes are the even ones of a plain tube.
static double filter(Throat *throat, double sound, const Posture *posture, const Call *call,
                     double size) {
    const int32_t count = min32((int32_t)lround(size * RATE / 2 / FORMANT_SPACING), MAX_FORMANTS);
    for (int32_t i = 0; i < count; i++) {
        const double hertz =
            (i < SHAPED_FORMANTS ? posture->formants[i] : (i + 0.5) * FORMANT_SPACING) / size;
        sound = resonate(&throat->formants[i], sound, hertz, call->damping * (70 + hertz * 0.06));
    }
    return sound;
}

Track throat_utter(const Call *call, const Animal *animal, double room, Random *random) {
    Track track = track_silent(animal->seconds + room);
    Throat throat = {.speed = 1, .strength = 1};
    for (int32_t i = 0; i < track.length; i++) {
        Posture posture = posture_at(call, i / (animal->seconds * RATE));
        shake(&throat, &posture, animal, random);
        const double source = excite(&throat, &posture, call, animal, random);
        track_add(&track, i, filter(&throat, source, &posture, call, animal->size), 0);
    }
    track_level(&track, 0.03, 0);
    double rumble = 0;
    for (int32_t i = 0; i < track.length; i++) {
        const double squashed = tanh(call->drive * track.samples[i].left);
        const double value = squashed - low_pass(&rumble, squashed, 90);
        track.samples[i] = (Sample){value, value};
    }
    return track;
}
