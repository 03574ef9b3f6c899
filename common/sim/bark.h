// The shape of a Pasture bark, which the rules and the picture share.
#pragma once

enum {
    WAVE_SPEED = 14, // pixels a step
    WAVE_STEPS = 10, // how long it travels
    WAVE_SPREAD = 9, // headings to each side of the dog's own
};
