// Finding a server, getting past its door, and getting back in. All of it stays on loopback.
#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "level/level_file.h"
#include "screens/screens.h"
#include "support/scratch.h"
#include "window/friend.h"
#include "window/layout.h"

// On this port, or with 0 on any, under a new key.
static AddressText serve(Desk *desk, uint16_t port, const char *password) {
    Level level;
    Problem problem;
    assert_true(level_load("classic", &level, &problem));
    ServerSettings settings = server_settings(&level);
    settings.address.port = port;
    settings.name = "The barn";
    settings.password = password;
    settings.dedicated = true;
    server_destroy(desk->server);
    desk->server = server_create(&settings, &problem);
    assert_non_null(desk->server);
    level_release(&level);
    return address_text(server_address(desk->server));
}

static bool is_in(const Desk *desk) {
    return shell_scene(&desk->app->shell) != NULL;
}

static bool has_guest(const Desk *desk) {
    return is_in(desk) && desk->app->shell.visit->status.seats[1].scene != NULL;
}

static void a_found_server_asks_its_password_and_makes_a_private_room(void **state) {
    Desk *desk = *state;
    const AddressText address = serve(desk, 0, "fleece");
    desk->app->shell.reach.search_at = server_address(desk->server);
    join_open(&desk->app->shell, "", "");
    SHOWN(desk, "The barn");
    assert_null(desk_find(desk, "its rooms")); // with no address, there is no "it"
    desk_click(desk, "The barn");
    SHOWN(desk, "needs a password");
    type("fleas");
    tap(SDL_SCANCODE_RETURN);
    SHOWN(desk, "not this server's password");
    assert_well_laid_out(desk);
    type("fleece");
    tap(SDL_SCANCODE_RETURN);
    SHOWN(desk, "Main room");
    assert_well_laid_out(desk);
    desk_click(desk, "New private room");
    SHOWN(desk, "A private room");

    const InviteText invite = invite_text(&desk->app->shell.visit->destination.invite);
    friend_join(desk, "Bo", invite.text, "fleece");
    assert_true(friend_sees(desk, "Tester")->leader);
    desk_click(desk, "Leave");
    TURN_UNTIL(desk, friend_sees(desk, "Tester") == NULL);
    desk_click(desk, address.text); // among the recent ones
    SHOWN(desk, "needs a password");
}

static void a_changed_key_stops_the_join_until_it_is_trusted(void **state) {
    Desk *desk = *state;
    Shell *shell = &desk->app->shell;
    const AddressText address = serve(desk, 0, NULL);
    join_open(shell, address.text, "");
    TURN_UNTIL(desk, is_in(desk));
    const Fingerprint first = settings_fingerprint(shell->settings, address.text);
    shell_leave_visit(shell);

    serve(desk, server_address(desk->server).port, NULL);
    tap(SDL_SCANCODE_RETURN);
    SHOWN(desk, "key has changed");
    assert_non_null(desk_find(desk, first.text));
    assert_well_laid_out(desk);
    desk_tap(desk, SDL_SCANCODE_RETURN); // the safe choice has the focus
    assert_null(shell->visit);
    assert_string_equal(settings_fingerprint(shell->settings, address.text).text, first.text);

    tap(SDL_SCANCODE_RETURN);
    SHOWN(desk, "key has changed");
    desk_click(desk, "Trust");
    TURN_UNTIL(desk, is_in(desk));
    assert_string_not_equal(settings_fingerprint(shell->settings, address.text).text, first.text);
}

static void rejoining_shows_itself_ends_by_itself_and_can_be_cancelled(void **state) {
    Desk *desk = *state;
    join_open(&desk->app->shell, serve(desk, 0, NULL).text, "");
    TURN_UNTIL(desk, is_in(desk));
    Server *silent = desk->server;
    desk->server = NULL;
    SHOWN(desk, "Rejoining");
    desk_tap(desk, SDL_SCANCODE_SPACE);
    desk->server = silent;
    TURN_UNTIL(desk, desk_find(desk, "Rejoining") == NULL);
    assert_true(is_in(desk));

    server_destroy(desk->server);
    desk->server = NULL;
    SHOWN(desk, "The server has stopped");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_non_null(desk_find(desk, "Join a game"));
}

static void restart(Desk *desk) {
    const Profile profile = desk->app->shell.profile;
    Problem problem;
    app_destroy(desk->app);
    desk->app = app_create(desk->folder.text, &profile, (SoloSettings){0}, &problem);
    assert_non_null(desk->app);
    SDL_SetWindowSize(desk->app->display.window, 480, 320);
}

static void a_game_started_again_goes_back_to_its_dogs_but_keeps_no_password(void **state) {
    Desk *desk = *state;
    const AddressText address = serve(desk, 0, "two words");
    join_open(&desk->app->shell, address.text, "two words");
    TURN_UNTIL(desk, is_in(desk));
    friend_join(desk, "Bo", address.text, "two words");
    const MemberInfo *tester = friend_sees(desk, "Tester");
    const int32_t dog = tester->dog;
    tap(SDL_SCANCODE_F2);
    TURN_UNTIL(desk, has_guest(desk));
    const int32_t guests_dog = desk->app->shell.visit->status.seats[1].scene->own_dog;

    restart(desk);
    TURN_UNTIL(desk, tester->away);
    size_t length = 0;
    char *kept = file_read_text(desk->app->shell.bookmark.path.text, 1024, &length, &(Problem){""});
    assert_true(strstr(kept, address.text) != NULL && strstr(kept, "words") == NULL);
    free(kept);
    assert_true(resume_open(&desk->app->shell));
    SHOWN(desk, "needs a password");
    type("two words");
    tap(SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, is_in(desk) && !tester->away && has_guest(desk));
    assert_int_equal(visit_seat_of(desk->app->shell.visit, SOURCE_SECOND_KEYS), 1);
    assert_int_equal(desk->app->shell.visit->status.seats[1].scene->own_dog, guests_dog);
    assert_int_equal(shell_scene(&desk->app->shell)->own_dog, dog);

    shell_leave_visit(&desk->app->shell);
    restart(desk);
    assert_false(resume_open(&desk->app->shell));
}

// With a folder that gives it a level of its own, and the same key each time.
static void serve_from_folder(Desk *desk, uint16_t port) {
    const Path folder = path_format("%s/server", desk->folder.text);
    Level level;
    Problem problem;
    size_t length = 0;
    char *map =
        file_read_text(os_shipped_path("levels/paddock.tmj").text, 1 << 20, &length, &problem);
    assert_true(os_make_folder(path_format("%s/levels", folder.text).text, &problem));
    strstr(map, "The Paddock")[4] = 'H';
    scratch_write(path_format("%s/levels/own.tmj", folder.text).text, map);
    free(map);
    assert_true(level_load("classic", &level, &problem));
    ServerSettings settings = server_settings(&level);
    assert_true(identity_load(folder.text, &settings.identity, &problem));
    settings.address.port = port;
    settings.data_dir = folder.text;
    settings.level_name = "classic";
    settings.dedicated = true;
    server_destroy(desk->server);
    desk->server = server_create(&settings, &problem);
    assert_non_null(desk->server);
    level_release(&level);
}

static void make_a_private_room(Desk *desk) {
    serve_from_folder(desk, 0);
    desk_click(desk, "Join");
    type(address_text(server_address(desk->server)).text);
    SHOWN(desk, "List its rooms");
    assert_well_laid_out(desk);
    desk_click(desk, "List its rooms");
    SHOWN(desk, "New private room");
    desk_click(desk, "New private room");
    SHOWN(desk, "A private room");
}

static void a_guest_is_ready_with_the_leader_and_outlasts_a_server_restart(void **state) {
    Desk *desk = *state;
    make_a_private_room(desk);
    tap(SDL_SCANCODE_F2);
    SHOWN(desk, "Ready");
    serve_from_folder(desk, server_address(desk->server).port);
    SHOWN(desk, "Rejoining");
    SHOWN(desk, "Ready");
    assert_true(has_guest(desk));
    assert_int_equal(count_heads(desk->app->shell.visit->status.company).players, 2);
}

static void the_picker_leaves_the_room_alone_until_a_level_is_chosen(void **state) {
    Desk *desk = *state;
    make_a_private_room(desk);
    desk_click(desk, "Change level");
    SHOWN(desk, "The Haddock");
    desk_click(desk, "The Haddock");
    const SessionStatus *status = &desk->app->shell.visit->status;
    const Micros selected_at = status->now;
    TURN_UNTIL(desk, status->now - selected_at > SECOND / 2);
    assert_string_equal(status->company->level_name, "classic");
    tap(SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, is_in(desk) &&
                         strcmp(shell_scene(&desk->app->shell)->level.title, "The Haddock") == 0);
}

static void copies_have_numbers_and_bookmarks_of_their_own(void **state) {
    (void)state;
    static const char *const useless[] = {"", "1 sheepdog://127.0.0.1:1 \n", "99999999999\n",
                                          "99999999999 sheepdog://x/cut \n", "\xff\xfe"};
    const Path folder = scratch_make();
    Bookmark first;
    Bookmark second;
    Destination destination = {.invite.place = "127.0.0.1:1"};
    destination.invite.fingerprint = fingerprint_of(identity_generate().public_key);
    const InviteText invite = invite_text(&destination.invite);
    bookmark_claim(&first, folder.text);
    bookmark_note(&first, &destination, SECOND);
    bookmark_claim(&second, folder.text);
    assert_int_equal(second.copy, 1);
    assert_false(bookmark_take(&second, &destination));
    bookmark_release(&first);
    bookmark_claim(&first, folder.text);
    assert_int_equal(first.copy, 0);
    assert_true(bookmark_take(&first, &destination));
    for (size_t i = 0; i < COUNT_OF(useless); i++) {
        scratch_write(first.path.text, useless[i]);
        assert_false(bookmark_take(&first, &destination));
    }
    // Earlier versions put the password after the invite.
    char old[256];
    SDL_snprintf(old, sizeof old, "99999999999 %s two words\n", invite.text);
    scratch_write(first.path.text, old);
    assert_true(bookmark_take(&first, &destination));
    assert_string_equal(invite_text(&destination.invite).text, invite.text);
    assert_string_equal(destination.password, "");
    bookmark_release(&first);
    bookmark_release(&second);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(a_found_server_asks_its_password_and_makes_a_private_room),
        AT_DESK(a_changed_key_stops_the_join_until_it_is_trusted),
        AT_DESK(rejoining_shows_itself_ends_by_itself_and_can_be_cancelled),
        AT_DESK(a_game_started_again_goes_back_to_its_dogs_but_keeps_no_password),
        AT_DESK(a_guest_is_ready_with_the_leader_and_outlasts_a_server_restart),
        AT_DESK(the_picker_leaves_the_room_alone_until_a_level_is_chosen),
        cmocka_unit_test(copies_have_numbers_and_bookmarks_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
