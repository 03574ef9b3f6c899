#include "window/friend.h"

#include <string.h>

#include "base/os.h"
#include "base/text.h"

static DogInput stand_still(void *context, int32_t round_tick) {
    (void)context;
    (void)round_tick;
    return (DogInput){0};
}

Netplay *friend_join(Desk *desk, const char *name, const char *invite, const char *password) {
    NetplaySettings settings = {.identity = identity_generate(),
                                .name = name,
                                .controls = stand_still,
                                .password = password};
    Invite parsed;
    Problem problem;
    assert_true(invite_parse(invite, &parsed, &problem));
    assert_true(address_resolve(parsed.place, &settings.server, &problem));
    settings.fingerprint = parsed.fingerprint;
    TEXT_COPY(settings.wish.code, parsed.room);
    desk->friend = netplay_create(&settings, os_now(), &problem);
    assert_non_null(desk->friend);
    TURN_UNTIL(desk, netplay_state(desk->friend) == NETPLAY_PLAYING);
    return desk->friend;
}

const MemberInfo *friend_sees(const Desk *desk, const char *name) {
    const MemberInfo *members = netplay_company(desk->friend)->members;
    for (const MemberInfo *member = members; member < members + MAX_MEMBERS; member++) {
        if (member->present && strcmp(member->name, name) == 0) {
            return member;
        }
    }
    return NULL;
}

bool friend_heard(const Desk *desk, const char *text) {
    const Company *company = netplay_company(desk->friend);
    return strcmp(company->chat[(company->chat_count - 1) % CHAT_HISTORY].text, text) == 0;
}
