// What is remembered of each sheep's motion, and where that says it will be: eight sheep at a time.
// Velocities and drifts are in 64ths of a pixel.
#pragma once

#include "base/lanes.h"
#include "sim/frame.h"

enum {
    MOTION_BITS = 6,
    MOTION_PIXEL = 1 << MOTION_BITS,
    OLDEST_MEMORY = 24, // steps; anything older is predicted as if it were this old
    SPREADS = 7,        // classes of how far out a prediction is likely to be; 0 is standing
    MOVE_CONTEXTS = 4 * SPREADS,
    SURPRISE_SHIFT = 7,
};

// One sheep's memory is a Lanes with these in it. Eight sheep's, transposed, are a Lanes for each.
typedef enum {
    KNOWN_X,
    KNOWN_Y,
    KNOWN_LOOK,     // with, from SURPRISE_SHIFT up, how far out the estimates have been of late
    KNOWN_STEP,     // its low 16 bits
    KNOWN_OFFSET_X, // where in its pixel it is thought to be
    KNOWN_OFFSET_Y,
    KNOWN_VELOCITY_X, // a step
    KNOWN_VELOCITY_Y,
} Known;

typedef struct {
    Lanes known[LANE_COUNT];
    Lanes look, surprise, age;
    Lanes drift[2]; // how far each should have gone from its known pixel
} Recall;

LANES_INLINE Lanes looks_moving(Lanes look) {
    return (look & LOOK_GAIT) >= (GAIT_WALK << 2);
}

LANES_INLINE Recall recall(const Lanes *memories, const int16_t ids[LANE_COUNT], int32_t step) {
    Lanes rows[LANE_COUNT];
#pragma GCC unroll 8
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        rows[i] = memories[ids[i]];
    }
    Recall recalled;
    lanes_transpose(rows, recalled.known);
    const Lanes *known = recalled.known;
    recalled.look = known[KNOWN_LOOK] & ((1 << SURPRISE_SHIFT) - 1);
    recalled.surprise = known[KNOWN_LOOK] >> SURPRISE_SHIFT;
    recalled.age =
        lanes_clamp(lanes_wrapping_sub(lanes_of(step), known[KNOWN_STEP]), 1, OLDEST_MEMORY);
    recalled.drift[0] = known[KNOWN_OFFSET_X] + known[KNOWN_VELOCITY_X] * recalled.age;
    recalled.drift[1] = known[KNOWN_OFFSET_Y] + known[KNOWN_VELOCITY_Y] * recalled.age;
    return recalled;
}

// Where sheep should be along one axis.
typedef struct {
    Lanes pixel;
    Lanes sign;     // errors are multiplied by this, so that the likelier side is positive
    Lanes doubtful; // a mask: it lies near the edge of that pixel
} Guess;

LANES_INLINE Guess guess(const Recall *recalled, int32_t axis) {
    const Lanes whole = (recalled->drift[axis] + MOTION_PIXEL / 2) >> MOTION_BITS;
    const Lanes rest = recalled->drift[axis] - whole * MOTION_PIXEL;
    return (Guess){recalled->known[KNOWN_X + axis] + whole, (rest < 0) | 1,
                   lanes_abs(rest) >= MOTION_PIXEL / 4};
}

LANES_INLINE Lanes spread_of(const Recall *recalled) {
    const Lanes error = (recalled->surprise + 8) * recalled->age;
    const Lanes spread =
        1 - (error >= 56) - (error >= 80) - (error >= 120) - (error >= 190) - (error >= 360);
    return spread & looks_moving(recalled->look);
}

// Takes in what was seen of eight sheep at a step. True if any came into view or left it.
bool remember(Lanes *memories, const int16_t ids[LANE_COUNT], Lanes x, Lanes y, Lanes look,
              int32_t step);
