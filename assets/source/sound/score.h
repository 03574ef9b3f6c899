// Written music, and its performance.
//
// A part is words with spaces between them:
//   F#5   a note, one beat long; C4 is middle C
//   3     the third note of this bar's chord, from 1, the bass, to 6
//   -     a rest
//   G4:3  any of those, three beats long
//   |     the end of a bar, which must be full
// A part that is shorter than the piece repeats.
#pragma once

#include "base/problem.h"
#include "instruments.h"

enum { MAX_PARTS = 8 };

typedef struct {
    Instrument instrument;
    double gain, side;
    const char *notes;
} Part;

typedef struct {
    double beat; // seconds
    int32_t beats_to_a_bar;
    const char *chords; // one for each bar, which sets the length of the piece
    double ring;        // seconds kept after the last bar
    double hall;        // how much reverberation
    bool loops;         // what rings on is heard over the beginning
    Part parts[MAX_PARTS];
} Score;

// False if the score has a mistake. Release the track's samples either way.
bool score_perform(const Score *score, Track *track, Random *random, Problem *problem);
