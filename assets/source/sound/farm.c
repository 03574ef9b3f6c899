// Each sound is a heap of three small ones: knocks, hisses and bubbles.
#include "farm.h"

#include "base/memory.h"
#include "dsp.h"
#include "reverb.h"

typedef struct {
    double start, seconds;
    double hertz, gain;
} Grain;

static double share(Random *random) {
    return (1 + noise(random)) / 2;
}

// A struck bar, whose upper modes die first.
static void knock(Track *track, Grain grain) {
    static const double modes[] = {1, 1.59, 2.76, 4.1, 5.4};
    for (int32_t i = 0; i < samples_in(grain.seconds); i++) {
        const double time = (double)i / RATE;
        double sum = 0;
        for (size_t k = 0; k < COUNT_OF(modes); k++) {
            sum += sin(TURN * grain.hertz * modes[k] * time) *
                   exp(-7 * sqrt(modes[k]) * time / grain.seconds) / modes[k];
        }
        track_add(track, samples_in(grain.start) + i, grain.gain * sum * ease(time / 0.001), 0);
    }
}

// A band of noise that peaks a share of the way through.
static void hiss(Track *track, Grain grain, double peak, Random *random) {
    Resonator band = {0, 0};
    double rumble = 0;
    const int32_t length = samples_in(grain.seconds);
    for (int32_t i = 0; i < length; i++) {
        const double part = (double)i / length;
        const double swell = ease(part / peak) * pow(ease((1 - part) / (1 - peak)), 1.5);
        const double air =
            resonate(&band, noise(random), grain.hertz, grain.hertz) * sqrt(2000 / grain.hertz);
        track_add(track, samples_in(grain.start) + i,
                  grain.gain * swell * (air - low_pass(&rumble, air, grain.hertz / 3)), 0);
    }
}

// A bubble's note rises as it nears the surface.
static void bubble(Track *track, Grain grain) {
    for (int32_t i = 0; i < samples_in(grain.seconds); i++) {
        const double time = (double)i / RATE;
        const double part = time / grain.seconds;
        const double ring = sin(TURN * grain.hertz * time * (1 + 0.45 * part));
        track_add(track, samples_in(grain.start) + i,
                  grain.gain * ring * exp(-6 * part) * ease(time / 0.002), 0);
    }
}

// A hinge sticks and slips, faster and faster, and each slip rings the wood.
static void creak(Track *track, Grain grain, double rise, Random *random) {
    for (double time = 0; time < grain.seconds;) {
        const double part = time / grain.seconds;
        knock(track, (Grain){grain.start + time, 0.012, 820, grain.gain * sin(M_PI * part)});
        time += (1 + 0.04 * noise(random)) / (grain.hertz * between(1, rise, part));
    }
}

static void ratchet(Track *track, int32_t teeth, double seconds, Random *random) {
    for (int32_t i = 0; i < teeth; i++) {
        knock(track, (Grain){0.005 + seconds * i / teeth, 0.07, 430 + 50 * noise(random), 0.6});
    }
}

Track make_gate_opening(int32_t take, Random *random) {
    (void)take;
    Track track = track_silent(0.75);
    ratchet(&track, 7, 0.4, random);
    creak(&track, (Grain){0.02, 0.42, 110, 0.55}, 2.6, random);
    knock(&track, (Grain){0.42, 0.2, 170, 0.7});
    reverberate(&track, 0.4, 0.1);
    return track;
}

Track make_gate_shutting(int32_t take, Random *random) {
    (void)take;
    Track track = track_silent(0.75);
    ratchet(&track, 6, 0.28, random);
    creak(&track, (Grain){0.01, 0.28, 240, 0.35}, 0.5, random);
    knock(&track, (Grain){0.3, 0.35, 120, 1.3});
    knock(&track, (Grain){0.33, 0.12, 1350, 0.4});
    reverberate(&track, 0.4, 0.1);
    return track;
}

Track make_plate(int32_t take, Random *random) {
    (void)take;
    Track track = track_silent(0.36);
    hiss(&track, (Grain){0, 0.09, 1300, 0.9}, 0.6, random);
    knock(&track, (Grain){0.01, 0.06, 1175, 0.4});
    knock(&track, (Grain){0.07, 0.28, 196, 0.9});
    return track;
}

Track make_bramble(int32_t take, Random *random) {
    (void)take;
    Track track = track_silent(0.5);
    hiss(&track, (Grain){0, 0.48, 3600, 1}, 0.08, random);
    for (int32_t i = 0; i < 22; i++) {
        const double when = pow(share(random), 1.6);
        knock(&track,
              (Grain){0.01 + 0.33 * when, 0.02, 800 + 1500 * share(random), 0.55 - 0.4 * when});
    }
    return track;
}

Track make_cart(int32_t take, Random *random) {
    (void)take;
    const double seconds = 1.1;
    Track track = track_silent(seconds);
    hiss(&track, (Grain){0, seconds, 150, 1.6}, 0.45, random);
    hiss(&track, (Grain){0, seconds, 1500, 0.2}, 0.45, random);
    for (int32_t i = 1; i < 15; i++) {
        const double when = (i + 0.3 * noise(random)) / 16;
        knock(&track,
              (Grain){when * seconds, 0.11, 170 + 200 * share(random), 0.55 * sin(M_PI * when)});
    }
    creak(&track, (Grain){0.4, 0.2, 420, 0.07}, 1.3, random);
    return track;
}

Track make_splash(int32_t take, Random *random) {
    Track track = track_silent(0.4);
    hiss(&track, (Grain){0, 0.32, 2400 + 500 * take, 0.8}, 0.07, random);
    bubble(&track, (Grain){0.01, 0.1, 330 + 60 * take, 0.5});
    for (int32_t i = 0; i < 16; i++) {
        const double when = share(random);
        bubble(&track,
               (Grain){0.03 + 0.27 * when, 0.05, 700 + 2000 * share(random), 0.4 - 0.28 * when});
    }
    return track;
}

Track make_squelch(int32_t take, Random *random) {
    Track track = track_silent(0.26);
    hiss(&track, (Grain){0, 0.2, 750 + 200 * take, 0.7}, 0.4, random);
    for (int32_t i = 0; i < 6; i++) {
        bubble(&track, (Grain){0.01 + 0.024 * i, 0.08, 190 + 70 * i + 60 * noise(random), 0.5});
    }
    return track;
}

// A flock at a run: dull thuds on turf, in a swell that the game overlaps with the next.
Track make_hooves(int32_t take, Random *random) {
    (void)take;
    enum { THUDS = 46 };
    Track track = track_silent(1.1);
    for (int32_t thud = 0; thud < THUDS; thud++) {
        const double part = (thud + 0.5 + 0.5 * noise(random)) / THUDS;
        const double hertz = 150 * exp2(0.6 * noise(random));
        const double gain = sin(M_PI * part) * copysign(1 + 0.5 * noise(random), thud % 2 - 0.5);
        Resonator scuff = {0, 0};
        for (int32_t i = 0; i < samples_in(0.1); i++) {
            const double time = (double)i / RATE;
            const double tone = sin(TURN * hertz * time * (1 - 2 * time)) +
                                2 * resonate(&scuff, noise(random), 600, 900);
            track_add(&track, samples_in(part) + i,
                      gain * ease(time * 400) * exp(-70 * time) * tone, 0);
        }
    }
    return track;
}
