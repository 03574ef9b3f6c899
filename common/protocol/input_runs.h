// A player's inputs for consecutive ticks, as runs of equal ones. Each run is 16 bits, low byte
// first: heading (6), effort (3), sprint, creep, bark, then the run's length less one (4).
#pragma once

#include "protocol/packing.h"
#include "sim/input.h"
#include "sim/limits.h"

enum {
    MAX_SENT_STEPS = STEPS_PER_SECOND, // an input still unconfirmed after this long is given up
    MAX_SENT_TICKS = MAX_SENT_STEPS * TICKS_PER_STEP,
    MAX_RUN_BYTES = 2 * MAX_SENT_TICKS,
};

// Returns the size.
size_t input_runs_write(const DogInput *inputs, int32_t count, uint8_t out[MAX_RUN_BYTES]);

// Returns how many ticks there are, or 0 if the runs are not whole steps or are too many.
int32_t input_runs_read(Bytes runs, DogInput inputs[MAX_SENT_TICKS]);
