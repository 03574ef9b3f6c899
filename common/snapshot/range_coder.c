#include "snapshot/range_coder.h"

Odds odds_even(void) {
    Odds odds = {0};
    for (int32_t symbol = 0; symbol <= SYMBOLS; symbol++) {
        odds.below[symbol] = (uint16_t)((symbol << ODDS_BITS) / SYMBOLS);
    }
    return odds;
}

Coder coder_writer(uint8_t *out) {
    return (Coder){.range = UINT64_MAX, .out = out};
}

Coder coder_reader(const uint8_t *in, size_t size) {
    return (Coder){.reading = true,
                   .low = (uint64_t)coder_word_at(in, size, 0) << 32 | coder_word_at(in, size, 4),
                   .range = UINT64_MAX,
                   .in = in,
                   .at = 8,
                   .size = size};
}

void coder_carry(uint8_t *end) {
    do {
        end--;
    } while (++*end == 0);
}

uint32_t coder_word_at(const uint8_t *in, size_t size, size_t at) {
    uint32_t word = 0;
    for (size_t i = at; i < at + 4; i++) {
        word = word << 8 | (i < size ? in[i] : 0U);
    }
    return word;
}

size_t coder_finish(Coder *coder) {
    // Any number in the range will do, so take one that ends in zeros and leave them off.
    const uint64_t spare = UINT64_MAX >> 1 >> __builtin_clzll(coder->range);
    uint64_t last = 0;
    if (__builtin_add_overflow(coder->low, spare, &last)) {
        coder_carry(coder->out + coder->at);
    }
    last &= ~spare;
    for (int32_t shift = 56; shift >= 0; shift -= 8) {
        coder->out[coder->at++] = (uint8_t)(last >> shift);
    }
    while (coder->at > 0 && coder->out[coder->at - 1] == 0) {
        coder->at--;
    }
    return coder->at;
}

int32_t code_bits(Coder *coder, int32_t value, int32_t bits) {
    const uint64_t unit = coder->range >> bits;
    value = coder->reading ? coder_share(coder, bits) : value & ((1 << bits) - 1);
    coder_narrow(coder, unit * (uint64_t)value, unit);
    return value;
}

// Moves the odds toward `symbol`: far at first, then less as they settle.
static void odds_learn(Odds *odds, int32_t symbol) {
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

int32_t code_symbol(Coder *coder, Odds *odds, int32_t symbol) {
    symbol = code_by_shares(coder, odds->below, SYMBOLS, symbol);
    odds_learn(odds, symbol);
    return symbol;
}

int32_t code_count(Coder *coder, Odds *odds, int32_t count) {
    // The first few symbols are counts themselves, the next say how many bits one has, and the last
    // that the number of bits is spelt out.
    enum {
        PLAIN_BITS = 2,
        PLAIN = 1 << PLAIN_BITS,
        SPELT = SYMBOLS - 1,
        WIDTH_BITS = 4,
        WIDEST = 24,
        AT_ONCE = 12
    };
    enum { FIRST_SPELT_WIDTH = SPELT - PLAIN + PLAIN_BITS + 1 };
    int32_t width = bit_width((uint32_t)count);
    const int32_t symbol = code_symbol(
        coder, odds, count < PLAIN ? count : min32(PLAIN + width - PLAIN_BITS - 1, SPELT));
    if (symbol < PLAIN) {
        return symbol;
    }
    width = symbol < SPELT
                ? symbol - PLAIN + PLAIN_BITS + 1
                : min32(FIRST_SPELT_WIDTH + code_bits(coder, width - FIRST_SPELT_WIDTH, WIDTH_BITS),
                        WIDEST);
    const int32_t low_bits = min32(width - 1, AT_ONCE);
    const int32_t high = code_bits(coder, count >> low_bits, width - 1 - low_bits);
    return 1 << (width - 1) | high << low_bits | code_bits(coder, count, low_bits);
}

int32_t code_near(Coder *coder, Odds *odds, int32_t value, int32_t expected) {
    return expected + unzigzag(code_count(coder, odds, zigzag(value - expected)));
}
