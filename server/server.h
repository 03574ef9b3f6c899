// The authoritative server: a dedicated one, the one inside a solo game, and the one in tests.
#pragma once

#include <stdio.h>

#include "base/micros.h"
#include "protocol/address.h"
#include "protocol/identity.h"
#include "sim/level.h"

typedef struct {
    Address address; // to listen on; port 0 takes a free one
    Identity identity;
    const Level *level; // the server makes its own copy
    bool seeded;        // every round uses `seed`; otherwise each gets a random one
    int64_t seed;
    int32_t bots; // computer dogs that play whenever someone is there
    int32_t max_players;
    int32_t max_per_address;
    FILE *log; // NULL for silence
} ServerSettings;

typedef struct Server Server;

// A silent server on a free loopback port, with a fresh identity and the default limits.
ServerSettings server_settings(const Level *level);

Server *server_create(const ServerSettings *settings, Problem *problem);

// Tells the players that it is stopping. Safe on NULL.
void server_destroy(Server *server);

// Where it listens, with the port that it was given.
Address server_address(const Server *server);

// Reads what has arrived, plays every tick that is due by `now` and sends the results.
void server_update(Server *server, Micros now);

// Sleeps on the real clock until there is something to update, for at most `longest` if that is not
// negative. True if `stop` (from os_watch_for_stop, or negative for none) has fired.
bool server_wait(const Server *server, int stop, Micros longest);

// For looking on: the room's world and clock as they stand.
const struct Room *server_room(const Server *server);
