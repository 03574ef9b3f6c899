// The odds of the one symbol that nearly every sheep takes. Unlike Odds, they stand still while a
// snapshot is coded, which is much quicker, and learn from each snapshot once it is confirmed.
#pragma once

#include "snapshot/range_coder.h"

enum {
    MISS_SPAN = 5, // errors from -2 to 2 pixels on each axis have symbols of their own
    MISS_SYMBOLS = MISS_SPAN * MISS_SPAN,
    // The symbols: x + MISS_SPAN × y with the same look, the same with a new look, then these.
    MOVE_FAR = 2 * MISS_SYMBOLS,
    MOVE_GONE,
    MOVE_NO_ROOM,
    MOVE_SYMBOLS = 56,
};

typedef struct {
    uint16_t below[MOVE_SYMBOLS + 1];
    uint16_t counts[MOVE_SYMBOLS];
    int16_t until_review; // uses
} Census;

Census census_prior(void);

// Brings the odds up to date with the counts.
void census_review(Census *census);

static inline void census_count(Census *census, int32_t symbol) {
    census->counts[symbol] += 4;
    if (--census->until_review == 0) {
        census_review(census);
    }
}

LANES_INLINE int32_t code_move(Coder *coder, const Census *census, int32_t symbol) {
    return code_by_shares(coder, census->below, MOVE_SYMBOLS, symbol);
}
