// Rebinding, and the names that controls have in files.
#include "input/bindings.h"
#include "sim/random.h"
#include "support/check.h"

static void every_key_has_a_name_that_reads_back(void **state) {
    (void)state;
    for (int code = 1; code < SDL_NUM_SCANCODES; code++) {
        const Control key = {CONTROL_KEY, code};
        Control read;
        assert_int_equal(control_parse(SCHEME_KEYS, control_name(key).text, &read),
                         scheme_takes(SCHEME_KEYS, key));
        assert_int_equal(read.code, code);
    }
    assert_false(control_parse(SCHEME_KEYS, "Key 99999", &(Control){0}));
    assert_false(control_parse(SCHEME_PAD, "Space", &(Control){0}));
    assert_false(scheme_takes(SCHEME_PAD, (Control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_START}));
}

static void no_rebinding_leaves_an_action_without_a_key_of_its_own(void **state) {
    (void)state;
    Bindings bindings = *bindings_usual();
    Random random = random_seeded(4);
    for (int32_t change = 0; change < 300; change++) {
        const Scheme changed = (Scheme)random_below(&random, SCHEME_PAD);
        const Action target = (Action)random_below(&random, ACTION_COUNT);
        const Control key = {CONTROL_KEY, SDL_SCANCODE_A + random_below(&random, 26)};
        binding_set(&bindings, changed, target, key);
        assert_int_equal(bindings.controls[changed][target].code, key.code);
        for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
            for (Action action = 0; action < ACTION_COUNT; action++) {
                const Steer steer =
                    binding_steer(&bindings, bindings.controls[scheme][action], true);
                assert_true(steer.action == action && (Scheme)steer.binding == scheme);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_a_name_that_reads_back),
        cmocka_unit_test(no_rebinding_leaves_an_action_without_a_key_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
