#include "protocol/invite.h"
#include "support/check.h"

#define ROOM "0123456789ABCDEF"
#define KEY "0123456789ABCDEFGHJKMNPQRS"

static void expect_invite(const char *typed, const char *place, const char *room, const char *key) {
    Invite invite;
    Problem problem;
    assert_true(invite_parse(typed, &invite, &problem));
    assert_string_equal(invite.place, place);
    assert_string_equal(invite.room, room);
    assert_string_equal(invite.fingerprint.text, key);
}

static void an_invite_is_read_however_it_was_passed_on(void **state) {
    (void)state;
    expect_invite(invite_text(&(Invite){"a.test:9", ROOM, {KEY}}).text, "a.test:9", ROOM, KEY);
    expect_invite(invite_text(&(Invite){"a.test:9", "", {KEY}}).text, "a.test:9", "", KEY);
    expect_invite("come to <SheepDog://A.test/oi23456789abcdef/" KEY "/>!\r\n", "a.test", ROOM,
                  KEY);
    expect_invite(" a.test:9\n", "a.test:9", "", "");
    expect_invite("sheepdog://a.test/", "a.test", "", "");
}

static void one_that_is_cut_short_is_refused(void **state) {
    (void)state;
    static const char *const broken[] = {"",
                                         "sheepdog://",
                                         "http://a.test/x",
                                         "sheepdog://a.test/" ROOM,
                                         "sheepdog://a.test/" ROOM "/0123",
                                         "sheepdog://a.test/0123/" KEY,
                                         "sheepdog://a.test/" ROOM "/" KEY "0"};
    for (size_t i = 0; i < sizeof broken / sizeof broken[0]; i++) {
        Invite invite;
        Problem problem;
        assert_false(invite_parse(broken[i], &invite, &problem));
        assert_contains(problem.text, "invite");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invite_is_read_however_it_was_passed_on),
        cmocka_unit_test(one_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
