// From SDL's events to each tick's input.
#include <stdlib.h>

#include "base/memory.h"
#include "input/input.h"
#include "input/steering.h"
#include "support/check.h"
#include "window/hands.h"

enum { RIGHT = 0, DOWN_RIGHT = 8, DOWN = 16, LEFT = 32, UP = 48, UP_RIGHT = 56, STILL = -1 };

typedef struct {
    Input input;
    Steering steering;
} Seat;

static int sit_down(void **state) {
    Seat *seat = allocate(1, sizeof *seat);
    seat->input.bindings = bindings_usual();
    *state = seat;
    return SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
}

static int get_up(void **state) {
    free(*state);
    SDL_Quit();
    return 0;
}

static DogInput tick(Seat *seat, Rules rules) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        steering_apply(&seat->steering, input_read(&seat->input, &event).steer);
    }
    return steering_sample(&seat->steering, rules);
}

static int way(Seat *seat, Rules rules) {
    const DogInput input = tick(seat, rules);
    return input.effort > 0 ? input.heading : STILL;
}

static void the_latest_direction_wins_in_classic(void **state) {
    key_down(SDL_SCANCODE_RIGHT);
    key_down(SDL_SCANCODE_W);
    assert_int_equal(way(*state, RULES_CLASSIC), UP);
    key_repeat(SDL_SCANCODE_RIGHT);
    assert_int_equal(way(*state, RULES_CLASSIC), UP);
    key_up(SDL_SCANCODE_W);
    assert_int_equal(way(*state, RULES_CLASSIC), RIGHT);
}

static void two_directions_make_a_diagonal_in_pasture(void **state) {
    key_down(SDL_SCANCODE_A);
    key_down(SDL_SCANCODE_D);
    key_down(SDL_SCANCODE_UP);
    const DogInput input = tick(*state, RULES_PASTURE);
    assert_int_equal(input.heading, UP_RIGHT);
    assert_int_equal(input.effort, FULL_EFFORT);
}

static void a_tap_between_ticks_counts_once(void **state) {
    tap(SDL_SCANCODE_S);
    assert_int_equal(way(*state, RULES_CLASSIC), DOWN);
    assert_int_equal(way(*state, RULES_CLASSIC), STILL);
}

static void each_press_barks_once(void **state) {
    tap(SDL_SCANCODE_SPACE);
    key_down(SDL_SCANCODE_SPACE);
    key_repeat(SDL_SCANCODE_SPACE);
    assert_true(tick(*state, RULES_CLASSIC).bark);
    assert_true(tick(*state, RULES_CLASSIC).bark);
    assert_false(tick(*state, RULES_CLASSIC).bark);
}

static void an_action_holds_while_either_of_its_keys_does(void **state) {
    key_down(SDL_SCANCODE_C);
    key_down(SDL_SCANCODE_RCTRL);
    tick(*state, RULES_PASTURE);
    key_up(SDL_SCANCODE_C);
    assert_true(tick(*state, RULES_PASTURE).creep);
    key_up(SDL_SCANCODE_RCTRL);
    assert_false(tick(*state, RULES_PASTURE).creep);
}

static void losing_the_focus_lets_go(void **state) {
    key_down(SDL_SCANCODE_LEFT);
    key_down(SDL_SCANCODE_LSHIFT);
    assert_true(tick(*state, RULES_PASTURE).sprint);
    lose_focus();
    const DogInput input = tick(*state, RULES_PASTURE);
    assert_true(input.effort == 0 && !input.sprint);
}

static void a_stick_is_analogue_outside_its_dead_zone(void **state) {
    VirtualPad pad;
    pad_plug(&pad);
    tick(*state, RULES_PASTURE);
    pad_axis(&pad, SDL_CONTROLLER_AXIS_LEFTX, 4000);
    assert_int_equal(way(*state, RULES_PASTURE), STILL);
    pad_axis(&pad, SDL_CONTROLLER_AXIS_LEFTX, 12000);
    pad_axis(&pad, SDL_CONTROLLER_AXIS_LEFTY, 12000);
    const DogInput half = tick(*state, RULES_PASTURE);
    assert_int_equal(half.heading, DOWN_RIGHT);
    assert_true(half.effort > 1 && half.effort < FULL_EFFORT - 1);
    pad_axis(&pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    pad_axis(&pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
    pad_axis(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    const DogInput full = tick(*state, RULES_PASTURE);
    assert_true(full.heading == LEFT && full.effort == FULL_EFFORT && full.sprint);
    pad_unplug(&pad);
}

static void a_pad_that_comes_back_has_the_dog_again(void **state) {
    for (int times = 0; times < 2; times++) {
        VirtualPad pad;
        pad_plug(&pad);
        tick(*state, RULES_PASTURE);
        pad_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
        assert_int_equal(way(*state, RULES_PASTURE), DOWN);
        pad_unplug(&pad);
        assert_int_equal(way(*state, RULES_PASTURE), STILL);
    }
}

static void a_drifting_pad_does_not_take_the_dog(void **state) {
    VirtualPad held;
    VirtualPad spare;
    pad_plug(&held);
    pad_plug(&spare);
    tick(*state, RULES_PASTURE);
    pad_axis(&held, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN);
    tick(*state, RULES_PASTURE);
    pad_axis(&spare, SDL_CONTROLLER_AXIS_LEFTX, 3000);
    assert_int_equal(way(*state, RULES_PASTURE), UP);
    pad_unplug(&spare);
    assert_int_equal(way(*state, RULES_PASTURE), UP);
    pad_unplug(&held);
}

static void a_held_direction_repeats_in_menus_until_it_is_let_go(void **state) {
    Pads *pads = &((Seat *)*state)->input.pads;
    VirtualPad pad;
    pad_plug(&pad);
    tick(*state, RULES_PASTURE);
    const Uint32 before = SDL_GetTicks();
    pad_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    tick(*state, RULES_PASTURE);
    const Uint32 later = SDL_GetTicks() + 1000;
    assert_int_equal(pads_repeat(pads, before).menu.command, MENU_NOTHING);
    assert_int_equal(pads_repeat(pads, later).menu.command, MENU_LEFT);
    assert_int_equal(pads_repeat(pads, later).menu.command, MENU_NOTHING);
    pad_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_RELEASED);
    tick(*state, RULES_PASTURE);
    assert_int_equal(pads_repeat(pads, later + 1000).menu.command, MENU_NOTHING);
    pad_unplug(&pad);
}

#define SEATED(test) cmocka_unit_test_setup_teardown(test, sit_down, get_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        SEATED(the_latest_direction_wins_in_classic),
        SEATED(two_directions_make_a_diagonal_in_pasture),
        SEATED(a_tap_between_ticks_counts_once),
        SEATED(each_press_barks_once),
        SEATED(an_action_holds_while_either_of_its_keys_does),
        SEATED(losing_the_focus_lets_go),
        SEATED(a_stick_is_analogue_outside_its_dead_zone),
        SEATED(a_pad_that_comes_back_has_the_dog_again),
        SEATED(a_drifting_pad_does_not_take_the_dog),
        SEATED(a_held_direction_repeats_in_menus_until_it_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
