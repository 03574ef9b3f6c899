// The bulk of a chunk: a byte for each sheep's move and look and each overview cell, at each step.
// One sheep's bytes lie together, because zstd finds far more to repeat along its way than across
// a flock.
#pragma once

#include "protocol/packing.h"
#include "sim/frame.h"

enum { LEAP_SIZE = 4 };

// One step's place in the tracks.
typedef struct {
    uint8_t *first; // its byte of the first track
    size_t stride;  // from one track to the next
} TrackColumn;

size_t flock_track_count(const Frame *frame);

// Both turn the flock and overview of `frame` from the step before into this one. Where a sheep
// moves too far for a byte, its new place goes among the packing's values.
void flock_tracks_write(TrackColumn column, Packing *packing, Frame *frame, const Frame *next);
void flock_tracks_read(TrackColumn column, Packing *packing, Frame *frame, const Level *level);
