// The last stage of the mix: it turns a loud moment down so that it does not clip.
#pragma once

#include <stddef.h>

#include "audio/format.h"

#define LIMITER_CEILING 0.89F // 1 dB below full scale

// It starts zeroed.
typedef struct {
    float excess; // how far above the ceiling the mix has lately been
} Limiter;

void limiter_apply(Limiter *limiter, StereoFrame *frames, size_t count);
