#include "session/game_clock.h"

#include "base/os.h"

static Micros reading(const GameClock *clock, Micros real) {
    return clock->stopped ? clock->stopped_at : real - clock->behind;
}

Micros game_clock_now(GameClock *clock) {
    SDL_AtomicLock(&clock->lock);
    const Micros now = reading(clock, os_now());
    SDL_AtomicUnlock(&clock->lock);
    return now;
}

void game_clock_stop(GameClock *clock, bool stopped) {
    SDL_AtomicLock(&clock->lock);
    const Micros real = os_now();
    clock->stopped_at = reading(clock, real);
    clock->behind = real - clock->stopped_at;
    clock->stopped = stopped;
    SDL_AtomicUnlock(&clock->lock);
}
