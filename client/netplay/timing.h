// A player's two clocks, both on the server's scale. The input clock runs just far enough ahead for
// inputs to arrive in time; the picture clock just far enough behind to have a snapshot each side.
#pragma once

#include "base/micros.h"
#include "snapshot/reader.h"

enum { TIMING_SAMPLES = 256, LEAD_HISTORY = 64 };

typedef struct {
    Micros values[TIMING_SAMPLES];
    int64_t count; // ever added
} Samples;

// Begins zeroed. Offsets are added to the local time.
typedef struct {
    Samples arrivals; // local time less server time, as each snapshot came
    Samples needs;    // the input offset with which an input would have come just in time
    Micros input_offset, picture_offset;
    Micros input_goal, picture_goal;
    Micros sent_with[LEAD_HISTORY]; // by step: the input offset when it was sent
    uint64_t sent;                  // a bit for each of those that has been set
    Micros eased;
} Timing;

// `round_trip` is a first guess, for use until the server has timed an input.
void timing_hear(Timing *timing, const Picture *picture, Micros round_trip, Micros now);

void timing_note_sent(Timing *timing, int32_t step);

// Brings the clocks toward their goals, too slowly to see unless they are far out.
void timing_ease(Timing *timing, Micros now);

Micros timing_round_trip(const Timing *timing);
Micros timing_interpolation_delay(const Timing *timing);

// How much longer snapshots are taking than they have been seen to.
Micros timing_queueing(const Timing *timing);
