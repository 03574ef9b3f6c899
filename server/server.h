// The authoritative server: a dedicated one, the one inside a game, and the one in tests.
// Call all of it from one thread. That thread ticks and never waits: files go to workers.
#pragma once

#include <stdio.h>

#include "base/micros.h"
#include "protocol/address.h"
#include "protocol/invite.h"
#include "sim/level.h"

// The server copies whatever it needs of these.
typedef struct {
    Address address; // to listen on; port 0 takes a free one
    Identity identity;
    const char *name;     // for those who find it on their local network
    const char *password; // NULL for none
    const char *data_dir; // for records, replays, bans and more levels; NULL to keep nothing
    bool dedicated;       // players wait for it to come back when it stops
    FILE *log;            // NULL for silence

    // The default room.
    const Level *level;
    const char *level_name; // as it was asked for: a shipped level's name or a map's path
    RoomStyle style;
    int32_t bots;

    bool seeded; // every round uses `seed` and sets no record; otherwise each gets a random one
    int64_t seed;

    int32_t max_players;
    int32_t max_per_address;
    int32_t max_rooms;
    int32_t max_sheep; // in all rooms together
} ServerSettings;

typedef struct Server Server;

// A silent server on a free loopback port, with a fresh identity and the default limits.
ServerSettings server_settings(const Level *level);

Server *server_create(const ServerSettings *settings, Problem *problem);

// Tells the players that it is stopping, and finishes storing records. Safe on NULL.
void server_destroy(Server *server);

// Where it listens, with the port that it was given.
Address server_address(const Server *server);

// Reads what has arrived, plays every tick that is due by `now` and sends the results.
void server_update(Server *server, Micros now);

// When, on the real clock, to update next: after `timeout`, unless that is negative, or as soon as
// `socket` is readable, unless that is.
typedef struct {
    int socket;
    Micros timeout;
} ServerWait;
ServerWait server_next_wait(const Server *server);

// For a caller with a stepped clock: waits until the workers have nothing left to do.
void server_settle(Server *server);

// For looking on: the room with this code, or NULL. The default room's is "".
const struct Room *server_room(const Server *server, const char *code);
