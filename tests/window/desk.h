// The whole game in a headless window, and a server beside it for it to join.
#pragma once

#include "app/app.h"
#include "server/server.h"
#include "support/check.h"
#include "window/hands.h"

typedef struct {
    Path folder; // stands in for the player's own
    App *app;
    Server *server;  // NULL until desk_serve; each turn updates it
    Netplay *friend; // likewise, until friend_join
    bool running;
    VirtualPad pad;
} Desk;

int desk_set_up(void **state);
int desk_clear(void **state);
#define AT_DESK(test) cmocka_unit_test_setup_teardown(test, desk_set_up, desk_clear)

// Starts the server on loopback and returns its address.
AddressText desk_serve(Desk *desk, const char *level);

void desk_turn(Desk *desk);

// Turns until the condition holds. The limit is only there to end a test that has failed.
#define TURN_UNTIL(desk, condition)                                                                \
    for (int turns = 0; desk_turn(desk), !(condition); turns++) {                                  \
        assert_true(turns < 3000);                                                                 \
    }

#define SHOWN(desk, words) TURN_UNTIL(desk, desk_find(desk, words) != NULL)

// The widget whose text has these words in it, or NULL.
const Widget *desk_find(const Desk *desk, const char *words);

// Each ends with a turn.
void desk_tap(Desk *desk, SDL_Scancode key);
void desk_press(Desk *desk, SDL_GameControllerButton button);
void desk_click(Desk *desk, const char *words);

// The text of the widget that has the focus.
const char *desk_focus(const Desk *desk);
