#include "protocol/password.h"
#include "support/check.h"
#include "support/scratch.h"

// `expected` is the password, or with `loads` false a part of the problem.
static void expect_file(const char *contents, bool loads, const char *expected) {
    const Path folder = scratch_make();
    const Path path = path_format("%s/password", folder.text);
    scratch_write(path.text, contents);
    char password[PASSWORD_CAPACITY];
    Problem problem;
    assert_int_equal(password_load(path.text, password, &problem), loads);
    if (loads) {
        assert_string_equal(password, expected);
    } else {
        assert_contains(problem.text, expected);
        assert_null(strstr(problem.text, "sesame"));
    }
    scratch_remove(&folder);
}

static void any_editors_file_gives_the_same_password(void **state) {
    (void)state;
    expect_file("Open sesame", true, "Open sesame");
    expect_file("\xEF\xBB\xBF\r\n\tOpen sesame \r\n\r\n", true, "Open sesame");
}

static void a_file_that_could_mean_two_things_is_refused(void **state) {
    (void)state;
    expect_file(" \n", false, "from 1 to");
    expect_file("open\nsesame\n", false, "more than one line");
    expect_file("s\xE9same", false, "UTF-8");
    expect_file("\xFF\xFEsesame", false, "UTF-8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_editors_file_gives_the_same_password),
        cmocka_unit_test(a_file_that_could_mean_two_things_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
