// Files that appear whole or not at all.
#include <stdlib.h>

#include "base/draft.h"
#include "support/check.h"
#include "support/scratch.h"

static void count_file(void *context, const char *name) {
    *(int32_t *)context += name[0] != '.';
}

static void the_first_to_create_a_file_wins_and_no_draft_is_left(void **state) {
    (void)state;
    const Path folder = scratch_make();
    const Path path = path_format("%s/key", folder.text);
    Problem problem;
    assert_true(file_create(path.text, "first", 5, &problem));
    assert_true(file_create(path.text, "second", 6, &problem));
    size_t length = 0;
    char *text = file_read_text(path.text, 100, &length, &problem);
    assert_string_equal(text, "first");
    free(text);
    int32_t files = 0;
    os_list_folder(folder.text, count_file, &files);
    assert_int_equal(files, 1);
    scratch_remove(&folder);
}

static void a_file_that_cannot_be_created_is_named(void **state) {
    (void)state;
    Problem problem;
    assert_false(file_create("absent/key", "", 0, &problem));
    assert_contains(problem.text, "absent/key: cannot write it: No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_to_create_a_file_wins_and_no_draft_is_left),
        cmocka_unit_test(a_file_that_cannot_be_created_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
