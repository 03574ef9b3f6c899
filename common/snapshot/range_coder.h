// A range coder.
//
// The same calls write and read. Each takes the value to write and returns the value coded, and a
// reader ignores what it is given, so the snapshot format is stated once and cannot disagree with
// itself. Past the end of its input a reader sees zeros, so it never fails: it only returns values
// for the caller to check.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/lanes.h"
#include "base/numbers.h"

enum { ODDS_BITS = 15 };

typedef struct {
    bool reading;
    uint64_t low; // in a reader, how far the input lies above the bottom of the range
    uint64_t range;
    uint8_t *out;
    const uint8_t *in;
    size_t at, size;
} Coder;

// The caller stops coding in time for coder_size to fit in `out`.
Coder coder_writer(uint8_t *out);
Coder coder_reader(const uint8_t *in, size_t size);

// At least what coder_finish would return.
static inline size_t coder_size(const Coder *coder) {
    return coder->at + 8;
}

// Returns how many bytes were written.
size_t coder_finish(Coder *coder);

void coder_carry(uint8_t *end);
uint32_t coder_word_at(const uint8_t *in, size_t size, size_t at);

// Keeps the part of the range that begins `start` up and is `width` wide.
LANES_INLINE void coder_narrow(Coder *coder, uint64_t start, uint64_t width) {
    if (coder->reading) {
        coder->low -= start;
    } else if (__builtin_add_overflow(coder->low, start, &coder->low)) {
        coder_carry(coder->out + coder->at);
    }
    coder->range = width;
    if (width >> 32 != 0) {
        return;
    }
    if (coder->reading) {
        coder->low = coder->low << 32 | coder_word_at(coder->in, coder->size, coder->at);
    } else {
        for (size_t i = 0; i < 4; i++) {
            coder->out[coder->at + i] = (uint8_t)(coder->low >> (56 - 8 * i));
        }
        coder->low <<= 32;
    }
    coder->range <<= 32;
    coder->at += 4;
}

// Which of 1 << bits equal shares the input lies in. Only damaged input lies beyond the last.
LANES_INLINE int32_t coder_share(const Coder *coder, int32_t bits) {
    const uint64_t share = coder->low / (coder->range >> bits);
    return share >> bits == 0 ? (int32_t)share : (1 << bits) - 1;
}

// The last of `count` symbols, a multiple of LANE_COUNT, that begins at or below `share`.
LANES_INLINE int32_t symbol_at(const uint16_t *below, int32_t count, int32_t share) {
    Lanes above = {0};
#pragma GCC unroll 8
    for (int32_t first = 0; first < count; first += LANE_COUNT) {
        above -= lanes_load((const int16_t *)below + first) > (int16_t)share;
    }
    uint64_t halves[2];
    memcpy(halves, &above, sizeof halves);
    return count - 1 - (int32_t)((halves[0] + halves[1]) * UINT64_C(0x0001000100010001) >> 48);
}

// `below` has the shares of all lesser symbols, out of 1 << ODDS_BITS, and is followed by a 0.
LANES_INLINE int32_t code_by_shares(Coder *coder, const uint16_t *below, int32_t count,
                                    int32_t symbol) {
    if (coder->reading) {
        symbol = symbol_at(below, count, coder_share(coder, ODDS_BITS));
    }
    const uint64_t unit = coder->range >> ODDS_BITS;
    const uint64_t start = below[symbol];
    coder_narrow(coder, unit * start, unit * ((below[symbol + 1] - start) % (1 << ODDS_BITS)));
    return symbol;
}

// Up to 16 bits, each as likely 0 as 1.
int32_t code_bits(Coder *coder, int32_t value, int32_t bits);
