#include "wolves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "reverb.h"
#include "throat.h"

// clang-format off

// "Ah-ooo": a leap to a long, pure note, which sinks as the lips close.
static const Posture howl_postures[] = {
    // when loud  pitch breath rough quaver formants
    {0.00,  0.00, 0.58, 0.20,  0.30, 0.00,  {620, 1100, 2400}},
    {0.08,  0.60, 0.72, 0.08,  0.10, 0.00,  {700, 1150, 2400}},
    {0.20,  1.00, 1.00, 0.03,  0.02, 0.03,  {540,  980, 2400}},
    {0.50,  1.00, 1.04, 0.03,  0.02, 0.10,  {480,  920, 2400}},
    {0.80,  0.65, 0.92, 0.04,  0.03, 0.14,  {420,  820, 2350}},
    {1.00,  0.00, 0.68, 0.15,  0.10, 0.10,  {340,  740, 2300}},
};

static const Posture growl_postures[] = {
    {0.00,  0.00, 0.80, 0.40,  1.0,  0.5,   {380,  950, 2200}},
    {0.15,  0.70, 0.95, 0.30,  1.0,  0.8,   {450, 1100, 2300}},
    {0.60,  1.00, 1.20, 0.35,  1.0,  0.8,   {640, 1400, 2500}},
    {1.00,  0.00, 0.78, 0.55,  1.0,  0.6,   {420, 1000, 2250}},
};

static const Posture yelp_postures[] = {
    {0.00,  0.00, 0.75, 0.25,  0.3,  0,     { 700, 1800, 2900}},
    {0.20,  1.00, 1.10, 0.08,  0.1,  0,     {1150, 2200, 3200}},
    {0.55,  0.65, 0.95, 0.10,  0.1,  0,     {1000, 1900, 3000}},
    {1.00,  0.00, 0.62, 0.30,  0.3,  0,     { 650, 1500, 2700}},
};

// clang-format on

static const Call howl = {howl_postures, COUNT_OF(howl_postures), .tilt = 1.7, .damping = 1.8,
                          .drive = 0.2};
static const Call growl = {growl_postures, COUNT_OF(growl_postures), .tilt = 0.9, .damping = 1.6,
                           .drive = 0.8};
static const Call yelp = {yelp_postures, COUNT_OF(yelp_postures), .tilt = 1.3, .damping = 1.8,
                          .drive = 0.4};

Track make_howl(int32_t take, Random *random) {
    static const Animal wolves[HOWL_TAKES] = {{1.5, 494, 1.0, 1, 5.5}, {1.7, 392, 1.12, 1.3, 5}};
    Track track = throat_utter(&howl, &wolves[take], 0.8, random);
    reverberate(&track, 1.6, 0.35);
    return track;
}

Track make_growl(int32_t take, Random *random) {
    (void)take;
    return throat_utter(&growl, &(Animal){0.8, 88, 1.15, 1.3, 27}, 0.1, random);
}

Track make_yelp(int32_t take, Random *random) {
    (void)take;
    return throat_utter(&yelp, &(Animal){0.16, 950, 1, 1, 0}, 0.08, random);
}

Track make_whimper(int32_t take, Random *random) {
    (void)take;
    Track track = track_silent(1.1);
    for (int32_t yip = 0; yip < 4; yip++) {
        const Animal wolf = {yip == 0 ? 0.24 : 0.15, 1180 - 70 * yip, 1, 1, 0};
        const Track call = throat_utter(&yelp, &wolf, 0.02, random);
        const int32_t start = samples_in(yip == 0 ? 0 : 0.1 + 0.18 * yip);
        for (int32_t i = 0; i < call.length; i++) {
            track_add(&track, start + i, call.samples[i].left * (1 - 0.2 * yip), 0);
        }
        free(call.samples);
    }
    reverberate(&track, 0.5, 0.1);
    return track;
}
