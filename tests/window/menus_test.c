// The screens before a round, by keyboard, mouse and gamepad.
#include <SDL_mixer.h>

#include "base/memory.h"
#include "screens/catalogue.h"
#include "window/layout.h"

static const char *typed(const Desk *desk) {
    return form_field(&desk->app->form)->text;
}

static void keys_that_come_together_act_in_order(void **state) {
    Desk *desk = *state;
    tap(SDL_SCANCODE_W);
    tap(SDL_SCANCODE_UP);
    tap(SDL_SCANCODE_S);
    tap(SDL_SCANCODE_SPACE);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    assert_non_null(desk_find(desk, "Get behind them"));
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_string_equal(desk_focus(desk), "How to play");
    tap(SDL_SCANCODE_TAB);
    desk_tap(desk, SDL_SCANCODE_TAB);
    assert_string_equal(desk_focus(desk), "Play");
    tap_with(KMOD_LSHIFT, SDL_SCANCODE_TAB);
    tap(SDL_SCANCODE_RETURN);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_false(desk->running);
}

static void the_mouse_picks_a_level_and_partners(void **state) {
    Desk *desk = *state;
    desk_click(desk, "Open fields");
    desk_click(desk, "1,000 sheep");
    assert_non_null(desk_find(desk, "3 computer dogs"));
    desk_click(desk, "3 computer dogs");
    desk_click(desk, "Start");
    TURN_UNTIL(desk, shell_scene(&desk->app->shell) != NULL);
    const Scene *scene = shell_scene(&desk->app->shell);
    assert_int_equal(scene->level.sheep_count, 1000);
    int32_t partners = 0;
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        partners += scene->dogs[dog].present && scene->dogs[dog].computer;
    }
    assert_int_equal(partners, 4);
    desk_click(desk, "Menu");
    desk_click(desk, "Leave");
    assert_non_null(desk_find(desk, "1,000 sheep"));
    assert_string_equal(desk->app->shell.preferences->last_level, "downs");
}

static void the_address_takes_typing_and_paste(void **state) {
    Desk *desk = *state;
    desk_click(desk, "Join");
    tap(SDL_SCANCODE_S); // moves the focus in any other menu
    type("ы");
    tap(SDL_SCANCODE_SPACE);
    desk_turn(desk);
    assert_string_equal(typed(desk), "ы");
    tap(SDL_SCANCODE_BACKSPACE);
    SDL_SetClipboardText("\xEF\xBB\xBF 127.0.0.1:port\r\n");
    tap_with(KMOD_LCTRL, SDL_SCANCODE_V);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, desk_find(desk, "must be a number") != NULL);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_string_equal(typed(desk), "127.0.0.1:port");
}

static void a_gamepad_can_type_an_address(void **state) {
    Desk *desk = *state;
    pad_plug(&desk->pad);
    desk_turn(desk);
    for (int32_t item = 0; item < 4; item++) {
        desk_press(desk, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    pad_axis(&desk->pad, SDL_CONTROLLER_AXIS_LEFTX, 28000);
    desk_turn(desk);
    pad_axis(&desk->pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX); // the same lean, so no second move
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    assert_well_laid_out(desk);
    const char first = typed(desk)[0];
    assert_true(first >= '1' && first <= '8');
    desk_press(desk, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    desk_press(desk, SDL_CONTROLLER_BUTTON_X);
    assert_string_equal(typed(desk), ((char[]){first, (char)(first + 1), '\0'}));
    desk_press(desk, SDL_CONTROLLER_BUTTON_B);
    desk_press(desk, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(desk_focus(desk), "Join");
    pad_unplug(&desk->pad);
}

static void connecting_can_be_cancelled(void **state) {
    Desk *desk = *state;
    const AddressText address = desk_serve(desk, "classic");
    Server *silent = desk->server;
    desk->server = NULL;
    desk_click(desk, "Join");
    type(address.text);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, desk_find(desk, address.text) != NULL);
    desk_click(desk, "Cancel");
    assert_null(desk->app->shell.visit);
    assert_string_equal(typed(desk), address.text);
    server_destroy(silent);
}

static void every_menu_fits_windows_of_any_shape(void **state) {
    Desk *desk = *state;
    // A walk through them all.
    static const char *const clicks[] = {"Campaign",
                                         "12",
                                         "Go",
                                         "Back",
                                         "Back",
                                         "Classic",
                                         "Back",
                                         "Open fields",
                                         "Back",
                                         "Host",
                                         "Back",
                                         "Join",
                                         "Back",
                                         "Records",
                                         "Back",
                                         "Settings",
                                         "Keys and buttons",
                                         "Back",
                                         "Back",
                                         "How to play",
                                         "Herding",
                                         "Hazards",
                                         "Back"};
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        SHOWN(desk, clicks[i]);
        assert_well_laid_out(desk);
        desk_click(desk, clicks[i]);
    }
}

static void the_campaign_road_has_every_level_and_takes_clicks(void **state) {
    Desk *desk = *state;
    assert_null(level_in_group(LEVEL_GROUP_CAMPAIGN, CAMPAIGN_LEVELS));
    assert_null(level_in_group(LEVEL_GROUP_OPEN_FIELDS, OPEN_FIELD_LEVELS));
    for (size_t i = 0; level_shipped_name(i) != NULL; i++) {
        assert_string_not_equal(level_blurb(level_shipped_name(i)), "");
    }
    desk->app->shell.preferences->reduced_motion = true;
    desk_click(desk, "Campaign");
    click_at(desk->app->display.window, (SDL_Point){460, 150});
    desk_turn(desk);
    assert_non_null(desk_find(desk, "Windfalls"));
    click_at(desk->app->display.window, (SDL_Point){240, 150}); // where the dog now sits
    desk_turn(desk);
    assert_non_null(desk_find(desk, "Bring all 36 sheep"));
}

// Whether a turn of the loop paints over a mark on the window.
static bool turn_draws(Desk *desk) {
    SDL_Surface *surface = SDL_GetWindowSurface(desk->app->display.window);
    SDL_FillRect(surface, NULL, 0);
    desk_turn(desk);
    return *(const Uint32 *)surface->pixels != 0;
}

static void a_menu_left_alone_or_hidden_draws_nothing(void **state) {
    Desk *desk = *state;
    os_sleep(STEP_TIME); // the longest that the title waits between pictures
    assert_true(turn_draws(desk));
    desk->app->shell.preferences->reduced_motion = true;
    os_sleep(STEP_TIME);
    assert_false(turn_draws(desk));
    desk->app->shell.preferences->reduced_motion = false;
    desk->app->attended_at -= 60 * SECOND;
    assert_false(turn_draws(desk));
    tap(SDL_SCANCODE_DOWN);
    assert_true(turn_draws(desk));
    SDL_HideWindow(desk->app->display.window);
    assert_false(turn_draws(desk));
}

static void a_lobby_left_alone_is_seldom_drawn(void **state) {
    Desk *desk = *state;
    const AddressText spare = desk_serve(desk, "classic");
    server_destroy(desk->server);
    desk->server = NULL;
    desk_click(desk, "Host");
    tap_with(KMOD_LCTRL, SDL_SCANCODE_BACKSPACE);
    type(spare.text);
    tap(SDL_SCANCODE_RETURN);
    SHOWN(desk, "Tester's room");
    os_sleep(STEP_TIME);
    assert_true(turn_draws(desk));
    desk->app->shell.visit->stirred_at -= 60 * SECOND;
    for (int32_t turns = 0; turn_draws(desk); turns++) {
        assert_true(turns < 100);
    }
    tap(SDL_SCANCODE_UP);
    assert_true(turn_draws(desk));
    os_sleep(STEP_TIME); // scenery alone is drawn no more often than it can be afforded
    assert_true(turn_draws(desk));
    assert_false(desk->app->shell.visit->moving);
}

static void sound_comes_after_the_menu_and_follows_the_settings(void **state) {
    Desk *desk = *state;
    desk->app->shell.preferences->music = 0;
    TURN_UNTIL(desk, desk->app->speaker.audio != NULL);
    assert_true(Mix_VolumeMusic(-1) == 0 && Mix_Volume(-1, -1) == MIX_MAX_VOLUME);
    desk->app->shell.preferences->effects = 0;
    desk_turn(desk);
    assert_int_equal(Mix_Volume(-1, -1), 0);
}

static void a_briefing_keeps_to_the_foot_of_a_tall_window(void **state) {
    Desk *desk = *state;
    SDL_SetWindowSize(desk->app->display.window, 433, 700);
    desk_turn(desk);
    desk_click(desk, "Classic");
    assert_true(desk_find(desk, "Classic")->area.y > desk->app->shell.canvas.whole.h / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(keys_that_come_together_act_in_order),
        AT_DESK(the_mouse_picks_a_level_and_partners),
        AT_DESK(the_address_takes_typing_and_paste),
        AT_DESK(a_gamepad_can_type_an_address),
        AT_DESK(connecting_can_be_cancelled),
        AT_DESK(every_menu_fits_windows_of_any_shape),
        AT_DESK(the_campaign_road_has_every_level_and_takes_clicks),
        AT_DESK(a_lobby_left_alone_is_seldom_drawn),
        AT_DESK(sound_comes_after_the_menu_and_follows_the_settings),
        AT_DESK(a_menu_left_alone_or_hidden_draws_nothing),
        AT_DESK(a_briefing_keeps_to_the_foot_of_a_tall_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
