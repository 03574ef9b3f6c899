#include "session/solo_server.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "server/server.h"

// server_next_wait keeps to the real clock, which a game lags once paused, so the thread naps.
enum { NAP = 2 * MILLISECOND, PAUSED_NAP = 25 * MILLISECOND };

struct SoloServer {
    Server *server; // the thread's alone while it runs
    Address address;
    GameClock *clock;
    SDL_Thread *thread;
    atomic_bool stopping;
};

int32_t solo_most_partners(const Level *level) {
    return rules_max_dogs(level->rules) - 1;
}

static int serve(void *context) {
    SoloServer *solo = context;
    Micros before = 0;
    while (!solo->stopping) {
        const Micros now = game_clock_now(solo->clock);
        server_update(solo->server, now);
        os_sleep(now == before ? PAUSED_NAP : NAP);
        before = now;
    }
    return 0;
}

SoloServer *solo_server_start(const Level *level, SoloSettings settings, GameClock *clock,
                              Problem *problem) {
    ServerSettings wanted = server_settings(level);
    wanted.bots = settings.partners;
    wanted.seeded = settings.seeded;
    wanted.seed = settings.seed;
    Server *server = server_create(&wanted, problem);
    if (server == NULL) {
        return NULL;
    }
    SoloServer *solo = allocate(1, sizeof *solo);
    solo->server = server;
    solo->address = server_address(server);
    solo->clock = clock;
    solo->thread = SDL_CreateThread(serve, "server", solo);
    if (solo->thread == NULL) {
        problem_set(problem, "cannot start the game's server: %s", SDL_GetError());
        solo_server_stop(solo);
        return NULL;
    }
    return solo;
}

void solo_server_stop(SoloServer *solo) {
    if (solo != NULL) {
        solo->stopping = true;
        SDL_WaitThread(solo->thread, NULL);
        server_destroy(solo->server);
        free(solo);
    }
}

Address solo_server_address(const SoloServer *solo) {
    return solo->address;
}
