#include "sim/random.h"
#include "snapshot/range_coder.h"
#include "support/check.h"

enum { VALUES = 300 };

// Codes a seeded mixture of everything, and checks that each comes out as it went in.
static void code_mixture(Coder *coder, int64_t seed) {
    Random random = random_seeded(seed);
    Odds odds[2] = {odds_even(), odds_even()};
    for (int32_t left = random_below(&random, VALUES); left > 0; left--) {
        const int32_t bits = random_below(&random, 25);
        const int32_t any = random_below(&random, INT32_MAX) >> 6 & ((1 << bits) - 1);
        const int32_t value = seed % 3 == 0 ? (1 << bits) - 1 : any; // all ones makes carries
        const int32_t given = coder->reading ? 0 : value;
        if (bits <= 4) {
            assert_int_equal(code_symbol(coder, &odds[0], given), value);
        } else if (bits <= 16 && left % 2 == 0) {
            assert_int_equal(code_bits(coder, given, bits), value);
        } else {
            assert_int_equal(code_count(coder, &odds[1], given), value);
        }
    }
}

static void whatever_is_written_reads_back(void **state) {
    (void)state;
    for (int64_t seed = 0; seed < 2000; seed++) {
        uint8_t bytes[VALUES * 6];
        Coder writer = coder_writer(bytes);
        code_mixture(&writer, seed);
        const size_t bound = coder_size(&writer);
        const size_t size = coder_finish(&writer);
        assert_true(size <= bound);
        Coder reader = coder_reader(bytes, size);
        code_mixture(&reader, seed);
    }
}

static void a_certain_symbol_costs_next_to_nothing(void **state) {
    (void)state;
    uint8_t bytes[64];
    Coder writer = coder_writer(bytes);
    Odds odds = odds_even();
    for (int32_t i = 0; i < 5000; i++) {
        code_symbol(&writer, &odds, 9);
    }
    assert_true(coder_finish(&writer) <= 16);
    for (int32_t symbol = 0; symbol < SYMBOLS; symbol++) {
        assert_true(odds.below[symbol] < odds.below[symbol + 1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_written_reads_back),
        cmocka_unit_test(a_certain_symbol_costs_next_to_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
