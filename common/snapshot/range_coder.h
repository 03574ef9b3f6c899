// An adaptive range coder over sixteen symbols.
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

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    SYMBOLS = 16,
    ODDS_BITS = 15,
};

// How likely each symbol is, learnt from those coded so far.
typedef struct {
    uint16_t below[SYMBOLS + 1]; // the share of all lesser symbols, out of 1 << ODDS_BITS
    uint16_t seen;
} Odds;

typedef struct {
    bool reading;
    uint64_t low; // in a reader, how far the input lies above the bottom of the range
    uint64_t range;
    uint8_t *out;
    const uint8_t *in;
    size_t at, size;
} Coder;

Odds odds_even(void);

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
ALWAYS_INLINE void coder_narrow(Coder *coder, uint64_t start, uint64_t width) {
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
ALWAYS_INLINE int32_t coder_share(const Coder *coder, int32_t bits) {
    const uint64_t share = coder->low / (coder->range >> bits);
    return share >> bits == 0 ? (int32_t)share : (1 << bits) - 1;
}

// Up to 16 bits, each as likely 0 as 1.
ALWAYS_INLINE int32_t code_bits(Coder *coder, int32_t value, int32_t bits) {
    const uint64_t unit = coder->range >> bits;
    value = coder->reading ? coder_share(coder, bits) : value & ((1 << bits) - 1);
    coder_narrow(coder, unit * (uint64_t)value, unit);
    return value;
}

// Moves the odds toward `symbol`: far at first, then less as they settle.
ALWAYS_INLINE void odds_learn(Odds *odds, int32_t symbol) {
    enum { SETTLED = 255 };
    const int32_t rate = bit_width(odds->seen / 2U + 2);
    odds->seen = (uint16_t)(odds->seen + (odds->seen < SETTLED - 4));
    for (int32_t first = 0; first < SYMBOLS; first += LANE_COUNT) {
        const Lanes index = (Lanes){0, 1, 2, 3, 4, 5, 6, 7} + (int16_t)first;
        const Lanes goal = index + ((index > (int16_t)symbol) & ((1 << ODDS_BITS) - SYMBOLS));
        Lanes below = lanes_load((const int16_t *)odds->below + first);
        below += (goal - below) >> rate;
        memcpy(odds->below + first, &below, sizeof below);
    }
}

ALWAYS_INLINE int32_t odds_symbol_at(const Odds *odds, int32_t share) {
    const int16_t *below = (const int16_t *)odds->below;
    const Lanes above =
        -(lanes_load(below) > (int16_t)share) - (lanes_load(below + LANE_COUNT) > (int16_t)share);
    uint64_t halves[2];
    memcpy(halves, &above, sizeof halves);
    return SYMBOLS - 1 - (int32_t)((halves[0] + halves[1]) * UINT64_C(0x0001000100010001) >> 48);
}

ALWAYS_INLINE int32_t code_symbol(Coder *coder, Odds *odds, int32_t symbol) {
    if (coder->reading) {
        symbol = odds_symbol_at(odds, coder_share(coder, ODDS_BITS));
    }
    const uint64_t unit = coder->range >> ODDS_BITS;
    const uint64_t start = odds->below[symbol];
    coder_narrow(coder, unit * start, unit * (odds->below[symbol + 1] - start));
    odds_learn(odds, symbol);
    return symbol;
}

enum { PLAIN_COUNTS = 13, MAX_COUNT = (1 << 24) - 1 };

// The bits that follow one of the three symbols above PLAIN_COUNTS, and which of them to write.
int32_t code_large_count(Coder *coder, int32_t symbol, int32_t count);
int32_t large_count_symbol(int32_t count);

// From 0 to MAX_COUNT, cheapest when small.
ALWAYS_INLINE int32_t code_count(Coder *coder, Odds *odds, int32_t count) {
    const bool plain = coder->reading || count < PLAIN_COUNTS;
    const int32_t symbol = code_symbol(coder, odds, plain ? count : large_count_symbol(count));
    if (symbol < PLAIN_COUNTS) {
        return symbol;
    }
    // Through a copy, so that the caller's coder can stay in registers.
    Coder copy = *coder;
    count = code_large_count(&copy, symbol, count);
    *coder = copy;
    return count;
}

// 0, -1, 1, -2, 2 and so on are counted as 0, 1, 2, 3, 4.
static inline int32_t zigzag(int32_t value) {
    return (value * 2) ^ (value >> 31);
}

static inline int32_t unzigzag(int32_t count) {
    return (count >> 1) ^ -(count & 1);
}

// A value, by how far it is from what both sides expect.
int32_t code_near(Coder *coder, Odds *odds, int32_t value, int32_t expected);
