#include "netplay/timing.h"

#include "protocol/message.h"

enum { RECENT = 8, MOST_IGNORED = 3 };
#define SAFETY (4 * MILLISECOND)
#define WORST_JITTER (160 * MILLISECOND) // anything later is an outage, and no reason to wait
#define TOO_FAR_TO_EASE (200 * MILLISECOND)

static void add(Samples *samples, Micros value) {
    samples->values[samples->count++ % TIMING_SAMPLES] = value;
}

static Micros least(const Samples *samples, int64_t span) {
    Micros found = INT64_MAX;
    for (int64_t i = max64(samples->count - span, 0); i < samples->count; i++) {
        found = min64(found, samples->values[i % TIMING_SAMPLES]);
    }
    return found;
}

// The greatest of the latest `span`, less one stray in every `per_stray`.
static Micros nearly_greatest(const Samples *samples, int64_t span, int64_t per_stray) {
    Micros top[MOST_IGNORED + 1] = {INT64_MIN, INT64_MIN, INT64_MIN, INT64_MIN};
    span = min64(span, samples->count);
    for (int64_t i = samples->count - span; i < samples->count; i++) {
        Micros value = samples->values[i % TIMING_SAMPLES];
        for (int32_t rank = 0; value > top[MOST_IGNORED] && rank <= MOST_IGNORED; rank++) {
            const Micros displaced = min64(top[rank], value);
            top[rank] = max64(top[rank], value);
            value = displaced;
        }
    }
    const Micros found = top[min64((span + per_stray / 2) / per_stray, MOST_IGNORED)];
    return min64(found, least(samples, RECENT) + WORST_JITTER);
}

void timing_hear(Timing *timing, const Picture *picture, Micros round_trip, Micros now) {
    const Personal *personal = &picture->personal;
    const Micros arrival = now - picture->step * STEP_TIME;
    add(&timing->arrivals, arrival);
    timing->picture_goal = -nearly_greatest(&timing->arrivals, 64, 20) - STEP_TIME - SAFETY;

    // After rejoining, the server may time an input that was sent by the clocks before these.
    const int32_t latest = (personal->input_steps + LEAD_HISTORY - 1) % LEAD_HISTORY;
    if (personal->timed && (timing->sent >> latest & 1) != 0) {
        add(&timing->needs, timing->sent_with[latest] - personal->earliness * MILLISECOND);
    }
    // A lost input is made good by the next message, and that shows as a need a step greater.
    timing->input_goal = timing->needs.count > 0
                             ? nearly_greatest(&timing->needs, TIMING_SAMPLES, 200) + SAFETY
                             : round_trip - least(&timing->arrivals, RECENT) + SAFETY;
    if (timing->arrivals.count == 1) {
        timing->input_offset = timing->input_goal;
        timing->picture_offset = timing->picture_goal;
        timing->eased = now;
    }
}

void timing_note_sent(Timing *timing, int32_t step) {
    timing->sent_with[step % LEAD_HISTORY] = timing->input_offset;
    timing->sent |= UINT64_C(1) << step % LEAD_HISTORY;
}

static Micros toward(Micros offset, Micros goal, Micros most_back, Micros most_on) {
    const Micros gap = goal - offset;
    return gap > TOO_FAR_TO_EASE || gap < -TOO_FAR_TO_EASE
               ? goal
               : offset + clamp64(gap, -most_back, most_on);
}

void timing_ease(Timing *timing, Micros now) {
    // Each hurries toward safety and drifts back.
    const Micros passed = now - timing->eased;
    timing->input_offset =
        toward(timing->input_offset, timing->input_goal, passed / 40, passed / 10);
    timing->picture_offset =
        toward(timing->picture_offset, timing->picture_goal, passed / 10, passed / 40);
    timing->eased = now;
}

Micros timing_round_trip(const Timing *timing) {
    if (timing->needs.count == 0) {
        return 0;
    }
    // A step's last input is due a tick after it is sampled.
    const Micros there_and_back = least(&timing->needs, RECENT) + least(&timing->arrivals, RECENT);
    return max64(there_and_back + SECOND / TICKS_PER_SECOND, 0);
}

Micros timing_interpolation_delay(const Timing *timing) {
    return timing->arrivals.count > 0 ? -timing->picture_offset - least(&timing->arrivals, 64) : 0;
}

Micros timing_queueing(const Timing *timing) {
    return least(&timing->arrivals, 3) - least(&timing->arrivals, TIMING_SAMPLES);
}
