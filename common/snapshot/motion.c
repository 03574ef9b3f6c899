#include "snapshot/motion.h"

enum {
    FARTHEST_MOVE = 100, // pixels; with the limits below, nothing overflows 16 bits
    WORST_ERROR = 60 * MOTION_PIXEL,
    FASTEST = 12 * MOTION_PIXEL,
    FARTHEST_OFFSET = 26,
    ROUNDING = 60,
    STANDING_SURPRISE = 70,
    NEWCOMER_SURPRISE = 150,
};

// In 256ths. The longer since the last sighting, the less an error says about each step.
LANES_INLINE Lanes gain_at(Lanes age) {
    Lanes gain = lanes_of(72);
    gain = lanes_pick(age >= 3, lanes_of(56), gain);
    gain = lanes_pick(age >= 6, lanes_of(32), gain);
    return lanes_pick(age >= 12, lanes_of(12), gain);
}

// An alpha-beta filter along one axis. Returns how far out its estimate was.
LANES_INLINE Lanes follow(Recall *recalled, int32_t axis, Lanes place, Lanes gain, Lanes going_on) {
    Lanes *known = recalled->known;
    const Lanes moved = lanes_clamp(place - known[KNOWN_X + axis], -FARTHEST_MOVE, FARTHEST_MOVE);
    const Lanes error =
        lanes_clamp(moved * MOTION_PIXEL - recalled->drift[axis], -WORST_ERROR, WORST_ERROR);
    // An error of under a pixel may be only rounding. What lies beyond is real, and counts twice.
    const Lanes real = error - lanes_clamp(error, -ROUNDING, ROUNDING);
    const Lanes velocity =
        known[KNOWN_VELOCITY_X + axis] + lanes_share(error, gain) + lanes_share(real, gain);
    known[KNOWN_X + axis] = place;
    known[KNOWN_VELOCITY_X + axis] = lanes_clamp(velocity, -FASTEST, FASTEST) & going_on;
    known[KNOWN_OFFSET_X + axis] =
        lanes_clamp(-error >> 1, -FARTHEST_OFFSET, FARTHEST_OFFSET) & going_on;
    return lanes_abs(error);
}

bool remember(Lanes *memories, const int16_t ids[LANE_COUNT], Lanes x, Lanes y, Lanes look,
              int32_t step) {
    Recall recalled = recall(memories, ids, step);
    const Lanes moving = looks_moving(look);
    const Lanes going_on = moving & (recalled.look != LOOK_UNSEEN);
    const Lanes gain = gain_at(recalled.age);
    const Lanes errors =
        follow(&recalled, 0, x, gain, going_on) / 2 + follow(&recalled, 1, y, gain, going_on) / 2;
    const Lanes error = lanes_min(lanes_share(errors, gain) * 2, lanes_of(255));
    const Lanes fresh =
        lanes_pick(moving, lanes_of(NEWCOMER_SURPRISE), lanes_of(STANDING_SURPRISE));
    const Lanes surprise = lanes_pick(going_on, (recalled.surprise * 3 + error + 2) >> 2, fresh);
    recalled.known[KNOWN_LOOK] = look | surprise << SURPRISE_SHIFT;
    recalled.known[KNOWN_STEP] = lanes_of(step);

    Lanes rows[LANE_COUNT];
    lanes_transpose(recalled.known, rows);
#pragma GCC unroll 8
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        memories[ids[i]] = rows[i];
    }
    return lanes_any((look ^ recalled.look) & LOOK_UNSEEN);
}
