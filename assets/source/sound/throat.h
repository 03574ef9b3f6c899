// An animal's voice: buzzing folds and breath, filtered by a tube whose mouth opens and closes.
#pragma once

#include <stddef.h>

#include "sim/random.h"
#include "track.h"

// The throat at one moment of a call. It moves smoothly from each posture to the next.
typedef struct {
    double when; // from 0 to 1 of the call
    double loudness;
    double pitch;       // times the animal's own
    double breath;      // the share of air that hisses rather than buzzes
    double roughness;   // 0 is a pure tone, and 1 a growl
    double quaver;      // how deeply the voice shakes, from 0 to 1
    double formants[3]; // hertz, for an animal of size 1
} Posture;

typedef struct {
    const Posture *postures;
    size_t posture_count;
    double tilt;    // harmonic n has amplitude n^-tilt, so less is more strained
    double damping; // widens the formants
    double drive;   // how hard the peaks are squashed, as they are in a shout
} Call;

typedef struct {
    double seconds;
    double pitch;      // hertz
    double size;       // a longer throat has lower formants
    double hoarseness; // scales the call's roughness
    double quavers_a_second;
} Animal;

// A dry track of the call, with `room` seconds of silence after it.
Track throat_utter(const Call *call, const Animal *animal, double room, Random *random);
