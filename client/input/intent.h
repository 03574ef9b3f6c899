// What the player means, whichever key, button or stick they said it with.
#pragma once

#include <SDL.h>

#include "sim/geometry.h"

// The directions come first, in the order of facings.
typedef enum {
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_UP,
    ACTION_BARK,
    ACTION_SPRINT,
    ACTION_CREEP,
    ACTION_MARK,    // "here!"
    ACTION_PARTNER, // sends a computer dog here, or recalls it
    ACTION_CHAT,
    ACTION_COUNT,
} Action;

typedef enum { STEER_NOTHING, STEER_PRESS, STEER_RELEASE, STEER_STICK, STEER_LET_GO } SteerKind;

// To the dog.
typedef struct {
    SteerKind kind;
    Action action;
    int32_t binding; // below 32: tells apart two keys that do the same
    Vec stick;       // of length UNIT at full tilt
} Steer;

// The directions come first, in the order of facings.
typedef enum {
    MENU_RIGHT,
    MENU_DOWN,
    MENU_LEFT,
    MENU_UP,
    MENU_NOTHING,
    MENU_NEXT,
    MENU_PREVIOUS,
    MENU_CHOOSE,
    MENU_BACK,
    MENU_PAUSE,
    MENU_ESCAPE, // back where there is a way back, and otherwise pause
    MENU_POINT,
    MENU_CLICK,
    MENU_TYPE,
    MENU_PASTE,
    MENU_ERASE,
    MENU_ERASE_AHEAD,
    MENU_ERASE_ALL,
    MENU_HOME,
    MENU_END,
    MENU_FULL_SCREEN,
    MENU_FIGURES,
    MENU_JOIN, // another player takes the second set of keys
    MENU_COPY_INVITE,
} MenuCommand;

// To the screen.
typedef struct {
    MenuCommand command;
    bool by_letter;     // the key also types, so a text field must not take it as a command
    SDL_FPoint pointer; // as shares of the window's size, which hold at any pixel density
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} MenuEvent;

// Whose hands it came from. The mouse goes with the first keys.
typedef enum {
    SOURCE_KEYS,
    SOURCE_SECOND_KEYS,
    SOURCE_FIRST_PAD,
    SOURCE_COUNT = SOURCE_FIRST_PAD + 8
} Source;

// One key can mean something to both. The screen that is showing decides which listens.
typedef struct {
    Steer steer;
    MenuEvent menu;
    Source source;
} Intent;
