// What one player is told after each step. docs/snapshots.md gives the format bit by bit.
#pragma once

#include "sim/frame.h"

enum {
    MAX_SNAPSHOT_BYTES = 1158, // what is left of a datagram
    MIN_SNAPSHOT_BYTES = 100,  // the least that a writer can be asked to keep to
    MAX_EARLINESS = 1000,
};

// Which snapshots a player has had.
typedef struct {
    int32_t step;    // the newest
    uint64_t missed; // bit n: the one n + 1 steps before it did not come
} Receipt;

// What concerns this player alone.
typedef struct {
    Dog dog;             // whole, for prediction to start from
    int32_t input_steps; // inputs have come for every step before this one
    bool timed;          // some have come since the last snapshot
    int32_t earliness;   // then: by how many milliseconds the latest beat its step; even
} Personal;
