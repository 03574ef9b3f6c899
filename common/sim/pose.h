// How an animal looks, short of the animation frame, which whoever draws it works out.
#pragma once

#include <stdint.h>

#include "sim/geometry.h"

// Classic uses only GAIT_STAND and GAIT_WALK.
typedef enum {
    GAIT_STAND,
    GAIT_REST, // a sheep grazes, a dog sits
    GAIT_WALK,
    GAIT_RUN,   // a frightened sheep, a sprinting dog
    GAIT_CREEP, // dogs only
    GAIT_COUNT,
} Gait;

enum { SHEET_FRAMES = 15, RUNNING_FRAMES = 4 };

// The column in a sprite sheet. Facing right uses the left frames, mirrored.
// `stride` picks one of the running frames; a negative one picks the standing frame.
static inline int32_t sheet_frame(Facing facing, int32_t stride) {
    static const int32_t standing[] = {
        [FACING_UP] = 0, [FACING_LEFT] = 5, [FACING_RIGHT] = 5, [FACING_DOWN] = 10};
    return standing[facing] + (stride < 0 ? 0 : 1 + stride % RUNNING_FRAMES);
}
