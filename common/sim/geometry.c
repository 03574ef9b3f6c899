#include "sim/geometry.h"

enum { QUARTER = HEADINGS / 4 };

static int32_t sine(int32_t heading) {
    static const int16_t wave[HEADINGS] = {
        0,    25,   50,   74,   98,   121,  142,  162,  181,  198,  213,  226,  237,
        245,  251,  255,  256,  255,  251,  245,  237,  226,  213,  198,  181,  162,
        142,  121,  98,   74,   50,   25,   0,    -25,  -50,  -74,  -98,  -121, -142,
        -162, -181, -198, -213, -226, -237, -245, -251, -255, -256, -255, -251, -245,
        -237, -226, -213, -198, -181, -162, -142, -121, -98,  -74,  -50,  -25};
    return wave[heading & (HEADINGS - 1)];
}

Vec heading_vector(int32_t heading) {
    return (Vec){sine(heading + QUARTER), sine(heading)};
}

uint8_t heading_of(Vec direction) {
    // Halve the arc each time, turning toward the side that the direction lies on.
    int32_t heading = (int32_t)facing_of(direction) * QUARTER;
    for (int32_t turn = QUARTER / 2; turn > 0; turn /= 2) {
        const Vec here = heading_vector(heading);
        const int64_t across = (int64_t)here.x * direction.y - (int64_t)here.y * direction.x;
        const int32_t other = heading + (across > 0 ? turn : -turn);
        const Vec there = heading_vector(other);
        const int64_t other_across =
            (int64_t)there.x * direction.y - (int64_t)there.y * direction.x;
        if (max64(other_across, -other_across) < max64(across, -across)) {
            heading = other;
        }
    }
    return (uint8_t)(heading & (HEADINGS - 1));
}
