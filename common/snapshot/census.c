#include "snapshot/census.h"

enum { MOST_COUNTED = 24000, SOONEST_REVIEW = 8, LATEST_REVIEW = 512 };

Census census_prior(void) {
    static const uint16_t weights[MISS_SPAN] = {1, 2, 4, 2, 1};
    Census census = {.counts[MOVE_FAR] = 8, .counts[MOVE_GONE] = 1};
    for (int32_t miss = 0; miss < MISS_SYMBOLS; miss++) {
        census.counts[miss] = (uint16_t)(weights[miss % MISS_SPAN] * weights[miss / MISS_SPAN]);
        census.counts[MISS_SYMBOLS + miss] = (uint16_t)(1 + census.counts[miss] / 8);
    }
    census_review(&census);
    return census;
}

void census_review(Census *census) {
    uint32_t total = 0;
    for (int32_t symbol = 0; symbol < MOVE_SYMBOLS; symbol++) {
        total += census->counts[symbol];
    }
    // Each symbol keeps at least one share, and the past fades by halves.
    const uint32_t scale = ((uint32_t)((1 << ODDS_BITS) - MOVE_SYMBOLS) << 16) / total;
    const int32_t fade = total > MOST_COUNTED;
    uint32_t sum = 0;
    for (uint32_t symbol = 0; symbol < MOVE_SYMBOLS; symbol++) {
        census->below[symbol] = (uint16_t)(symbol + (sum * scale >> 16));
        sum += census->counts[symbol];
        census->counts[symbol] = (uint16_t)((census->counts[symbol] + fade) >> fade);
    }
    census->below[MOVE_SYMBOLS] = 1 << ODDS_BITS;
    census->until_review = (int16_t)clamp32((int32_t)total / 16, SOONEST_REVIEW, LATEST_REVIEW);
}
