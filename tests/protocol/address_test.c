#include "protocol/address.h"
#include "support/check.h"

static void expect_address(const char *typed, const char *meant) {
    Address address;
    Problem problem;
    assert_true(address_resolve(typed, &address, &problem));
    assert_string_equal(address_text(address).text, meant);
}

static void expect_problem(const char *typed, const char *cause) {
    Address address;
    Problem problem;
    assert_false(address_resolve(typed, &address, &problem));
    assert_contains(problem.text, cause);
}

static void addresses_are_read_as_people_type_them(void **state) {
    (void)state;
    expect_address("127.0.0.1", "127.0.0.1:7433");
    expect_address(" 127.0.0.9:80 \r\n", "127.0.0.9:80");
    expect_address("LocalHost:65535", "127.0.0.1:65535");
}

static void a_wrong_address_names_its_fault(void **state) {
    (void)state;
    expect_problem("", "no host");
    expect_problem(":7433", "no host");
    expect_problem("127.0.0.1:", "port");
    expect_problem("127.0.0.1:70000", "1 to 65535");
    expect_problem("::1", "IPv6");
    expect_problem("[::1]:7433", "IPv6");
    // No name has an empty label, so this is refused without a question to any name server.
    expect_problem("no..such", "Cannot find a host named \"no..such\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_as_people_type_them),
        cmocka_unit_test(a_wrong_address_names_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
