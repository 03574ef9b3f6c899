// Continue, settings, records and replays, through the window.
#include <sqlite3.h>

#include "base/files.h"
#include "replay/take.h"
#include "settings/settings_file.h"
#include "support/scratch.h"
#include "window/layout.h"

// Closes the game and starts it again with no name given.
static Shell *restart(Desk *desk) {
    const Profile profile = {.identity = desk->app->shell.profile.identity};
    app_destroy(desk->app);
    desk->app = app_create(desk->folder.text, &profile, (SoloSettings){0}, &(Problem){""});
    assert_non_null(desk->app);
    SDL_SetWindowSize(desk->app->display.window, 480, 320);
    desk_turn(desk);
    return &desk->app->shell;
}

static void continue_leads_to_the_first_level_without_a_medal(void **state) {
    Desk *desk = *state;
    assert_non_null(desk_find(desk, "First Light"));
    assert_string_equal(desk_focus(desk), "Play");
    bests_note_win(desk->app->shell.bests, "dawn", (PersonalBest){61 * SECOND, MEDAL_BRONZE});
    bests_note_win(desk->app->shell.bests, "orchard", (PersonalBest){900 * SECOND, MEDAL_NONE});
    const Shell *shell = restart(desk);
    TURN_UNTIL(desk, desk_find(desk, "Windfalls") != NULL);
    desk_click(desk, "Campaign");
    assert_non_null(desk_find(desk, "Windfalls"));
    desk_tap(desk, SDL_SCANCODE_LEFT);
    assert_non_null(desk_find(desk, "Best 1:01.00"));
    bests_note_win(desk->app->shell.bests, "brook", (PersonalBest){61 * SECOND, MEDAL_GOLD});
    bests_note_win(desk->app->shell.bests, "orchard", (PersonalBest){61 * SECOND, MEDAL_GOLD});
    SHOWN(desk, "The Briar Patch"); // the dog runs on
    desk_click(desk, "Back");
    desk_click(desk, "Continue");
    TURN_UNTIL(desk, shell_scene(shell) != NULL);
    assert_string_equal(shell_scene(shell)->level.title, "The Briar Patch");
}

static void settings_take_keys_and_clicks_and_last(void **state) {
    Desk *desk = *state;
    desk_click(desk, "Settings");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_S); // a letter now, and no move
    type(" ひつじ ");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_string_equal(desk_focus(desk), "Name: ひつじ");
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_DOWN);
    desk_tap(desk, SDL_SCANCODE_LEFT);
    desk_click(desk, "Effects");
    desk_click(desk, "Reduced motion");
    const Shell *shell = restart(desk);
    assert_string_equal(shell->profile.name, "ひつじ");
    assert_int_equal(shell->preferences->coat, 1);
    assert_int_equal(shell->preferences->music, 95);
    assert_in_range(shell->preferences->effects, 50, 80);
    assert_true(shell->preferences->reduced_motion);
}

static void a_rebound_key_works_and_shows_in_how_to_play(void **state) {
    Desk *desk = *state;

    desk_click(desk, "Settings");
    desk_click(desk, "Keys and buttons");
    desk_click(desk, "Space");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_string_equal(desk_focus(desk), "Space");
    assert_null(desk_find(desk, "kept"));
    tap(SDL_SCANCODE_RETURN);
    desk_tap(desk, SDL_SCANCODE_F3);
    assert_non_null(desk_find(desk, "F3 is kept for another job"));
    tap(SDL_SCANCODE_RETURN);
    desk_tap(desk, SDL_SCANCODE_C);
    assert_non_null(desk_find(desk, "“Creep” now has Space"));
    tap(SDL_SCANCODE_RETURN);
    desk_tap(desk, SDL_SCANCODE_HOME);
    Shell *shell = restart(desk);
    const SDL_Event press = {
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_HOME}};
    assert_int_equal(input_read(&shell->input, &press).steer.action, ACTION_BARK);
    desk_click(desk, "How to play");
    assert_non_null(desk_find(desk, "Home"));
    assert_true(desk_find(desk, "Enter") != NULL && desk_find(desk, "Return") == NULL);
    desk_click(desk, "Back");
    desk_click(desk, "Settings");
    const Area way_in = desk_find(desk, "Keys and buttons")->area;
    desk_click(desk, "Keys and buttons");
    assert_false(SDL_HasIntersectionF(&way_in, &desk_find(desk, "Reset all")->area));
    desk_click(desk, "Reset all");
    assert_memory_equal(shell->input.bindings, bindings_usual(), sizeof(Bindings));
}

static void a_gamepad_rebinds_itself_and_can_give_up_on_a_key(void **state) {
    Desk *desk = *state;
    pad_plug(&desk->pad);
    desk_click(desk, "Settings");
    desk_click(desk, "Keys and buttons");
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    desk_press(desk, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(desk_focus(desk), "W");
    desk_press(desk, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    desk_press(desk, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(desk_focus(desk), "B");
    desk_press(desk, SDL_CONTROLLER_BUTTON_A);
    pad_axis(&desk->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX);
    desk_turn(desk);
    assert_string_equal(desk_focus(desk), "Left trigger");
    pad_unplug(&desk->pad);
}

static void damaged_files_are_named_on_screen(void **state) {
    Desk *desk = *state;
    scratch_write(settings_path(desk->folder.text).text, "{\"music\": 4");
    restart(desk);
    assert_non_null(desk_find(desk, "settings.json.damaged"));
    desk_click(desk, "Back");
    desk_click(desk, "Records");
    SHOWN(desk, "Nothing here yet");
    desk_click(desk, "Back");
    scratch_write(path_format("%s/records.db", desk->folder.text).text, "This is no database.");
    desk_click(desk, "Records");
    SHOWN(desk, "records.db is damaged");
}

// Ten boards, so two pages. The last has a replay of eight seconds.
static void store_records(const char *folder) {
    Problem problem;
    Records *records = records_open(folder, &problem);
    Take *take = take_start("paddock", 2, 1);
    take_finish(take, 8 * STEPS_PER_SECOND);
    Placing placing;
    for (int32_t dogs = 3; dogs < 12; dogs++) {
        Recording other = take->recording;
        other.most_dogs = dogs;
        assert_true(records_add_round(records, "a", &take->level, &other, &placing, &problem));
    }
    assert_true(
        records_add_round(records, "b", &take->level, &take->recording, &placing, &problem));
    assert_true(records_keep_replay(records, placing.round, &take->level, &take->recording,
                                    DEFAULT_REPLAY_BUDGET, NULL, &problem));
    take_destroy(take);
    records_close(records);
}

static void a_record_can_be_found_and_watched(void **state) {
    Desk *desk = *state;
    const Shell *shell = &desk->app->shell;
    store_records(desk->folder.text);
    desk_click(desk, "Records");
    SHOWN(desk, "Next");
    assert_null(desk_find(desk, "Replay"));
    desk_click(desk, "Next");
    SHOWN(desk, "Replay");
    assert_well_laid_out(desk);
    desk_click(desk, "Replay");
    assert_non_null(shell->replayed);
    TURN_UNTIL(desk, shell->replayed->elapsed > 0);
    desk_tap(desk, SDL_SCANCODE_SPACE);
    const Micros paused_at = shell->replayed->elapsed;
    desk_turn(desk);
    assert_int_equal(shell->replayed->elapsed, paused_at);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    assert_int_equal(shell->replayed->elapsed, paused_at / STEP_TIME * STEP_TIME + SECOND);
    desk_click(desk, "/ 0:08");
    assert_in_range(shell->replayed->elapsed, 5 * SECOND, 7 * SECOND);
    assert_well_laid_out(desk);
    desk_click(desk, "Following Dog 0");
    assert_int_equal(shell->replayed->own_dog, 1);
    for (int32_t doubling = 0; doubling < 3; doubling++) {
        desk_click(desk, "Faster");
    }
    assert_non_null(desk_find(desk, "8×"));
    desk_click(desk, "Play");
    TURN_UNTIL(desk, desk_find(desk, "Again") != NULL);
    desk_click(desk, "Again");
    assert_int_equal(shell->replayed->elapsed, 0);
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_null(shell->replayed);
    desk_click(desk, "Fastest");
    SHOWN(desk, "Place");
    assert_non_null(desk_find(desk, "Replay"));
}

static void records_that_another_program_holds_stop_no_frame(void **state) {
    Desk *desk = *state;
    store_records(desk->folder.text);
    sqlite3 *other = NULL;
    sqlite3_open(path_format("%s/records.db", desk->folder.text).text, &other);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    desk_click(desk, "Records");
    assert_null(desk_find(desk, "Back"));
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_click(desk, "Records");
    sqlite3_close(other);
    SHOWN(desk, "Fastest");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(continue_leads_to_the_first_level_without_a_medal),
        AT_DESK(settings_take_keys_and_clicks_and_last),
        AT_DESK(a_rebound_key_works_and_shows_in_how_to_play),
        AT_DESK(a_gamepad_rebinds_itself_and_can_give_up_on_a_key),
        AT_DESK(damaged_files_are_named_on_screen),
        AT_DESK(a_record_can_be_found_and_watched),
        AT_DESK(records_that_another_program_holds_stop_no_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
