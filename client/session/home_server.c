#include "session/home_server.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"

// With nobody connected the server would sleep for ever, and never see that it is to stop.
enum { LONGEST_SLEEP = 50 * MILLISECOND };

struct HomeServer {
    Server *server; // the thread's alone while it runs
    uint16_t port;
    SDL_Thread *thread;
    atomic_bool stopping;
};

static int serve(void *context) {
    HomeServer *home = context;
    while (!home->stopping) {
        server_update(home->server, os_now());
        const ServerWait wait = server_next_wait(home->server);
        os_wait(&wait.socket, 1,
                wait.timeout < 0 ? LONGEST_SLEEP : min64(wait.timeout, LONGEST_SLEEP));
    }
    return 0;
}

HomeServer *home_server_start(const ServerSettings *settings, Problem *problem) {
    Server *server = server_create(settings, problem);
    if (server == NULL) {
        return NULL;
    }
    HomeServer *home = allocate(1, sizeof *home);
    home->server = server;
    home->port = server_address(server).port;
    home->thread = SDL_CreateThread(serve, "server", home);
    if (home->thread == NULL) {
        problem_set(problem, "cannot start the game's server: %s", SDL_GetError());
        home_server_stop(home);
        return NULL;
    }
    return home;
}

void home_server_stop(HomeServer *home) {
    if (home != NULL) {
        home->stopping = true;
        SDL_WaitThread(home->thread, NULL);
        server_destroy(home->server);
        free(home);
    }
}

Address home_server_address(const HomeServer *home) {
    return address_loopback(home->port);
}
