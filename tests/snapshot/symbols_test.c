#include "sim/random.h"
#include "snapshot/symbols.h"
#include "support/check.h"

enum { VALUES = 300, LESSONS = 200 };

// Codes a seeded mixture of everything, and checks that each comes out as it went in.
static void code_mixture(Symbols *symbols, int64_t seed) {
    Random random = random_seeded(seed);
    Coder *coder = &symbols->range;
    const Contexts *odds = &symbols->model->of;
    for (int32_t left = random_below(&random, VALUES); left > 0; left--) {
        const int32_t bits = random_below(&random, 25);
        const int32_t any = random_below(&random, INT32_MAX) >> 6 & ((1 << bits) - 1);
        const int32_t value = seed % 3 == 0 ? (1 << bits) - 1 : any; // all ones makes carries
        const int32_t given = coder->reading ? 0 : value;
        if (bits <= 4) {
            assert_int_equal(code_symbol(symbols, &odds->sheep_pose[15], given), value);
        } else if (bits <= 16 && left % 2 == 0) {
            assert_int_equal(code_bits(coder, given, bits), value);
        } else {
            assert_int_equal(code_count(symbols, &odds->news, given), value);
        }
    }
}

static void whatever_is_written_reads_back(void **state) {
    (void)state;
    Model model;
    model_restart(&model);
    for (int64_t seed = 0; seed < 2000; seed++) {
        uint8_t bytes[VALUES * 6];
        Lessons written = {.room = LESSONS, .learnt = (Lesson[LESSONS]){0}};
        Symbols writer = {coder_writer(bytes), &model, &written};
        code_mixture(&writer, seed);
        const size_t bound = coder_size(&writer.range);
        const size_t size = coder_finish(&writer.range);
        assert_true(size <= bound);
        Lessons read = {.room = LESSONS, .learnt = (Lesson[LESSONS]){0}};
        code_mixture(&(Symbols){coder_reader(bytes, size), &model, &read}, seed);
        assert_memory_equal(read.learnt, written.learnt, sizeof(Lesson[LESSONS]));
        model_learn(&model, written.learnt, written.count);
        model_review(&model);
    }
}

// However many lessons come at once, every other symbol can still be coded.
static void a_certain_symbol_comes_to_cost_next_to_nothing(void **state) {
    (void)state;
    Model model;
    model_restart(&model);
    const Odds *odds = &model.of.dog_gait;
    size_t size = 0;
    for (int32_t round = 0; round < 12; round++) {
        uint8_t bytes[1024];
        Lessons lessons = {.room = LESSONS, .learnt = (Lesson[LESSONS]){0}};
        Symbols writer = {coder_writer(bytes), &model, &lessons};
        for (int32_t i = 0; i < 1000; i++) {
            code_symbol(&writer, odds, 9);
        }
        size = coder_finish(&writer.range);
        for (int32_t i = 0; i < MAX_SHEEP / LESSONS; i++) {
            model_learn(&model, lessons.learnt, lessons.count);
        }
        model_review(&model);
    }
    assert_true(size <= 2);
    for (int32_t symbol = 1; symbol < SYMBOLS; symbol++) {
        assert_true(odds->below[symbol - 1] < odds->below[symbol]);
    }
    assert_true(odds->below[SYMBOLS - 1] < 1 << ODDS_BITS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_written_reads_back),
        cmocka_unit_test(a_certain_symbol_comes_to_cost_next_to_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
