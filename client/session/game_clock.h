// A clock that can be stopped, and read from any thread.
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "base/micros.h"

// Begins zeroed, and then agrees with os_now until it is first stopped.
typedef struct {
    SDL_SpinLock lock;
    bool stopped;
    Micros stopped_at; // its own time
    Micros behind;     // the real clock
} GameClock;

Micros game_clock_now(GameClock *clock);
void game_clock_stop(GameClock *clock, bool stopped);
