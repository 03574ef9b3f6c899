// Hosting on every address and searching by broadcast. Only own_network.sh may run this.
#include <string.h>

#include "base/os.h"
#include "protocol/status.h"
#include "screens/screens.h"
#include "window/friend.h"

#define OWN_ADDRESS "192.0.2.1:7433"

static bool is_on_own_network(void) {
    return strcmp(address_text((Address){os_local_host(), DEFAULT_PORT}).text, OWN_ADDRESS) == 0;
}

static void a_hosted_game_is_found_at_the_address_that_it_shows(void **state) {
    Desk *desk = *state;
    TURN_UNTIL(desk, is_on_own_network());
    desk->app->shell.reach = (Reach){0, address_local_network()};
    host_open(&desk->app->shell);
    tap(SDL_SCANCODE_RETURN);
    SHOWN(desk, "sheepdog://" OWN_ADDRESS "/");

    join_open(&desk->app->shell, "", "");
    SHOWN(desk, "1 playing");
    assert_non_null(desk_find(desk, "Tester"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(a_hosted_game_is_found_at_the_address_that_it_shows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
