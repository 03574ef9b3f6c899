#include "snapshot/symbols.h"

int32_t code_symbol(Symbols *symbols, const Odds *odds, int32_t symbol) {
    const ptrdiff_t first = odds->below - symbols->model->cells;
    symbol = code_by_shares(&symbols->range, &symbols->model->cells[first], SYMBOLS, symbol);
    Lessons *lessons = symbols->lessons;
    if (lessons->count < lessons->room) {
        lessons->learnt[lessons->count++] = (Lesson)(first + symbol);
    }
    return symbol;
}

int32_t code_count(Symbols *symbols, const Odds *odds, int32_t count) {
    // The first few symbols are counts themselves, the next say how many bits one has, and the last
    // that the number of bits is spelt out.
    enum {
        PLAIN_BITS = 3,
        PLAIN = 1 << PLAIN_BITS,
        SPELT = SYMBOLS - 1,
        WIDTH_BITS = 4,
        WIDEST = 24,
        AT_ONCE = 12
    };
    enum { FIRST_SPELT_WIDTH = SPELT - PLAIN + PLAIN_BITS + 1 };
    int32_t width = bit_width((uint32_t)count);
    const int32_t symbol = code_symbol(
        symbols, odds, count < PLAIN ? count : min32(PLAIN + width - PLAIN_BITS - 1, SPELT));
    if (symbol < PLAIN) {
        return symbol;
    }
    width = symbol < SPELT
                ? symbol - PLAIN + PLAIN_BITS + 1
                : min32(FIRST_SPELT_WIDTH +
                            code_bits(&symbols->range, width - FIRST_SPELT_WIDTH, WIDTH_BITS),
                        WIDEST);
    const int32_t low_bits = min32(width - 1, AT_ONCE);
    const int32_t high = code_bits(&symbols->range, count >> low_bits, width - 1 - low_bits);
    return 1 << (width - 1) | high << low_bits | code_bits(&symbols->range, count, low_bits);
}

int32_t code_near(Symbols *symbols, const Odds *odds, int32_t value, int32_t expected) {
    return expected + unzigzag(code_count(symbols, odds, zigzag(value - expected)));
}
