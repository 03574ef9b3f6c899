// Chance that depends only on the place, so the same spot always looks the same.
#pragma once

#include <stdint.h>

// Thirty-two well mixed bits. Each use picks a `salt` of its own.
static inline uint32_t scatter(int32_t x, int32_t y, uint32_t salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x7FEB352DU + salt * 0x632BE5ABU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}
