#include <stdlib.h>
#include <sys/stat.h>

#include "protocol/identity.h"
#include "support/check.h"
#include "support/scratch.h"

static Identity load(const char *folder) {
    Identity identity;
    Problem problem;
    assert_true(identity_load(folder, &identity, &problem));
    return identity;
}

static void a_key_is_made_once_and_kept_private(void **state) {
    (void)state;
    const Path scratch = scratch_make();
    const Path folder = path_format("%s/not/there/yet", scratch.text);
    assert_memory_equal(load(folder.text).public_key, load(folder.text).public_key,
                        PUBLIC_KEY_SIZE);
    assert_memory_not_equal(load(folder.text).public_key, load(scratch.text).public_key,
                            PUBLIC_KEY_SIZE);
    struct stat status;
    assert_int_equal(stat(path_format("%s/identity.key", folder.text).text, &status), 0);
    assert_int_equal(status.st_mode & 0077, 0);
    scratch_remove(&scratch);
}

// The seed and key are the first Ed25519 test vector of RFC 8032.
static void a_key_reads_the_same_after_an_editor_has_saved_it(void **state) {
    (void)state;
    const Path folder = scratch_make();
    scratch_write(
        path_format("%s/identity.key", folder.text).text,
        "\xEF\xBB\xBF 9D61B19DEFFD5A60BA844AF492EC2CC44449c5697b326919703bac031cae7f60 \r\n");
    assert_memory_equal(load(folder.text).public_key, "\xd7\x5a\x98\x01\x82\xb1\x0a\xb7", 8);
    scratch_remove(&folder);
}

static void a_damaged_key_is_reported_and_left_alone(void **state) {
    (void)state;
    const Path folder = scratch_make();
    const Path path = path_format("%s/identity.key", folder.text);
    scratch_write(path.text, "9d61b1");
    Identity identity;
    Problem problem;
    assert_false(identity_load(folder.text, &identity, &problem));
    assert_contains(problem.text, path.text);
    size_t length = 0;
    char *text = file_read_text(path.text, 100, &length, &problem);
    assert_string_equal(text, "9d61b1");
    free(text);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_made_once_and_kept_private),
        cmocka_unit_test(a_key_reads_the_same_after_an_editor_has_saved_it),
        cmocka_unit_test(a_damaged_key_is_reported_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
