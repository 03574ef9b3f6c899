// The real server inside the game, on a thread of its own, so that drawing never holds it up.
#pragma once

#include "server/server.h"

typedef struct HomeServer HomeServer;

HomeServer *home_server_start(const ServerSettings *settings, Problem *problem);

// Safe on NULL.
void home_server_stop(HomeServer *home);

// Where this computer reaches it.
Address home_server_address(const HomeServer *home);
