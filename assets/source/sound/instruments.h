// The band.
#pragma once

#include "sim/random.h"
#include "track.h"

typedef enum { HARP, BASS, WHISTLE, REEDS, BELL, MARIMBA, INSTRUMENT_COUNT } Instrument;

typedef struct {
    double start, seconds;
    double hertz;
    double gain, side;
} Note;

// Adds a note to the track. It may ring on past its length.
void instrument_play(Track *track, Instrument instrument, Note note, Random *random);
