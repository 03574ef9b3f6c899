#include "snapshot/range_coder.h"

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
