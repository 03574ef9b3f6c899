#include "audio/limiter.h"

// Lets go of the excess over about a fifth of a second. The constant part takes it to exactly zero.
static float released(float excess) {
    return excess - (excess + 0.01F) * 5 / MIX_RATE;
}

static float larger(float a, float b) {
    return a > b ? a : b;
}

void limiter_apply(Limiter *limiter, StereoFrame *frames, size_t count) {
    float excess = limiter->excess;
    for (StereoFrame *frame = frames; frame < frames + count; frame++) {
        const float peak =
            larger(larger(frame->left, -frame->left), larger(frame->right, -frame->right));
        excess = larger(released(excess), larger(peak - LIMITER_CEILING, 0));
        const float gain = LIMITER_CEILING / (LIMITER_CEILING + excess);
        frame->left *= gain;
        frame->right *= gain;
    }
    limiter->excess = excess;
}
