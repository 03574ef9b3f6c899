#include "snapshot/range_coder.h"

enum { SHORT_BITS = 3, MEDIUM_BITS = 6, HALF_BITS = 12 };
enum { FIRST_MEDIUM = PLAIN_COUNTS + (1 << SHORT_BITS), FIRST_LONG = FIRST_MEDIUM + (1 << MEDIUM_BITS) };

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

int32_t large_count_symbol(int32_t count) {
    return PLAIN_COUNTS + (count >= FIRST_MEDIUM) + (count >= FIRST_LONG);
}

int32_t code_large_count(Coder *coder, int32_t symbol, int32_t count) {
    if (symbol == PLAIN_COUNTS) {
        return PLAIN_COUNTS + code_bits(coder, count - PLAIN_COUNTS, SHORT_BITS);
    }
    if (symbol == PLAIN_COUNTS + 1) {
        return FIRST_MEDIUM + code_bits(coder, count - FIRST_MEDIUM, MEDIUM_BITS);
    }
    const bool wide = code_bits(coder, count >> HALF_BITS != 0, 1) != 0;
    const int32_t high = wide ? code_bits(coder, count >> HALF_BITS, HALF_BITS) : 0;
    return high << HALF_BITS | code_bits(coder, count, HALF_BITS);
}

int32_t code_near(Coder *coder, Odds *odds, int32_t value, int32_t expected) {
    return expected + unzigzag(code_count(coder, odds, zigzag(value - expected)));
}
