// From the menu to a moving dog, on the real server.
#include "base/os.h"
#include "server/room.h"
#include "window/desk.h"

static const Scene *scene_of(const Desk *desk) {
    return shell_scene(&desk->app->shell);
}

static Point own_place(const Desk *desk) {
    return scene_of(desk)->dogs[scene_of(desk)->own_dog].figure.position;
}

static void turn_a_while(Desk *desk) {
    for (int i = 0; i < 12; i++) {
        desk_turn(desk);
    }
}

static void a_solo_round_moves_pauses_and_rumbles(void **state) {
    Desk *desk = *state;
    pad_plug(&desk->pad);
    desk_click(desk, "Classic");
    tap(SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, scene_of(desk) != NULL && scene_of(desk)->paused);
    turn_a_while(desk);
    assert_true(scene_of(desk)->paused && scene_of(desk)->elapsed < SECOND); // until the first move
    assert_int_equal(scene_of(desk)->level.rules, RULES_CLASSIC);
    const Point start = own_place(desk);
    key_down(SDL_SCANCODE_RIGHT);
    TURN_UNTIL(desk, own_place(desk).x >= start.x + 10);

    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    key_up(SDL_SCANCODE_RIGHT);
    TURN_UNTIL(desk, scene_of(desk)->paused);
    assert_non_null(desk_find(desk, "Paused"));
    turn_a_while(desk);
    const Micros paused_at = scene_of(desk)->elapsed;
    turn_a_while(desk);
    assert_true(scene_of(desk)->elapsed == paused_at);
    desk_press(desk, SDL_CONTROLLER_BUTTON_START);
    TURN_UNTIL(desk, scene_of(desk)->elapsed > paused_at + 200 * MILLISECOND);
    // The key came up while the menu was open.
    assert_int_equal(scene_of(desk)->dogs[scene_of(desk)->own_dog].figure.gait, GAIT_STAND);

    lose_focus();
    SHOWN(desk, "Paused");
    desk_press(desk, SDL_CONTROLLER_BUTTON_START);

    assert_int_equal(desk->pad.rumbles, 0);
    pad_axis(&desk->pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    TURN_UNTIL(desk, desk->pad.rumbles > 0);
    assert_true(own_place(desk).x > 158); // at the water's edge
    pad_unplug(&desk->pad);
}

static void a_joined_game_goes_on_through_a_stall_and_ends_with_a_reason(void **state) {
    Desk *desk = *state;
    desk_click(desk, "Join");
    type(desk_serve(desk, "paddock").text);
    tap(SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, scene_of(desk) != NULL);
    assert_string_equal(scene_of(desk)->dogs[scene_of(desk)->own_dog].name, "Tester");
    key_down(SDL_SCANCODE_D);
    desk_turn(desk);

    // No frame is drawn from the countdown until the server has seen the dog run.
    const Dog *dog = &server_room(desk->server, "")->round.world.dogs[scene_of(desk)->own_dog];
    const int32_t goal = dog->position.x + TILE_SIZE * SUBPIXELS;
    for (int naps = 0; dog->position.x < goal; naps++) {
        assert_true(naps < 3000);
        server_update(desk->server, os_now());
        os_sleep(5 * MILLISECOND);
    }

    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    server_destroy(desk->server);
    desk->server = NULL;
    TURN_UNTIL(desk, desk_find(desk, "The game has ended") != NULL);
    assert_non_null(desk_find(desk, "host has closed"));
    desk_click(desk, "Back");
    assert_non_null(desk_find(desk, "Join a game"));
}

static bool wishes_to_pause(Seat *seat, bool pausing) {
    netplay_update(seat->netplay, os_now());
    if (netplay_state(seat->netplay) != NETPLAY_PLAYING) {
        return false;
    }
    seat_wish_pause(seat, pausing, SECOND); // no time passes, so none can be waited out
    return company_self(netplay_company(seat->netplay))->pausing == pausing;
}

static void a_change_of_mind_about_pausing_is_told_at_once(void **state) {
    Desk *desk = *state;
    desk_serve(desk, "classic");
    Seat seat = {0};
    const NetplaySettings settings = {
        .server = server_address(desk->server), .identity = identity_generate(), .name = "Bo"};
    assert_true(seat_take(&seat, settings, &(Problem){""}));
    TURN_UNTIL(desk, wishes_to_pause(&seat, true));
    TURN_UNTIL(desk, wishes_to_pause(&seat, false));
    seat_vacate(&seat, false);
}

static void a_spare_enter_or_a_ready_sprint_key_does_not_start_the_clock(void **state) {
    Desk *desk = *state;
    desk_tap(desk, SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, scene_of(desk) != NULL && scene_of(desk)->paused);
    key_down(SDL_SCANCODE_LSHIFT);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_true(desk->app->shell.visit->waiting);
    key_down(SDL_SCANCODE_S);
    TURN_UNTIL(desk, !scene_of(desk)->paused && scene_of(desk)->stamina < 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(a_solo_round_moves_pauses_and_rumbles),
        AT_DESK(a_change_of_mind_about_pausing_is_told_at_once),
        AT_DESK(a_joined_game_goes_on_through_a_stall_and_ends_with_a_reason),
        AT_DESK(a_spare_enter_or_a_ready_sprint_key_does_not_start_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
