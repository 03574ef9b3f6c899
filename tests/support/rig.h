// The real server and its real clients in one process, on a stepped clock, each client behind a
// relay. Every snapshot of the first level in the default room is checked against what the server
// had at that step.
#pragma once

#include "bot/pilot.h"
#include "netplay/stage.h"
#include "server/room.h"
#include "server/server.h"
#include "support/relay.h"

enum { RIG_SEATS = MAX_PEOPLE + 4, RIG_HISTORY = 256 };
#define FRAME_TIME (SECOND / 60)

#define PERFECT_LINK ((Conditions){0})
#define HOME_LINK ((Conditions){.round_trip = 100 * MILLISECOND})
#define BAD_LINK ((Conditions){150 * MILLISECOND, 30 * MILLISECOND, .loss = 10, .duplication = 3})

typedef struct Rig Rig;
typedef struct Seat Seat;

struct Seat {
    Netplay *netplay; // NULL once it has left
    Relay relay;
    Pilot pilot;
    Controls controls; // NULL lets the pilot play
    void *context;
    bool stalled; // its program has stopped running

    // If set, called after each of its frames while it is playing.
    void (*watch)(void *watcher, const Rig *rig, const Seat *seat);
    void *watcher;

    Micros next_frame;
    int64_t checked;       // snapshots
    int32_t disagreements; // sprites
};

// The server's side of one step.
typedef struct {
    Frame frame;
    Dog dogs[MAX_DOGS];
} Truth;

struct Rig {
    Micros now;
    Level level;
    ServerSettings settings;
    Server *server; // NULL while it is stopped
    Seat seats[RIG_SEATS];
    int32_t seat_count;
    Truth history[RIG_HISTORY]; // by step
    int32_t recorded;           // the latest step in it
    int64_t barks[MAX_DOGS];    // that the server has played
    int64_t slowest_update;     // the server's, in nanoseconds of CPU
};

// `adjust` may be NULL. Exits if the level or the server cannot be had.
Rig *rig_create(const char *level, int64_t seed, void (*adjust)(ServerSettings *, Level *));
void rig_destroy(Rig *rig);

// It starts again on the same port, with the rig's `settings`.
void rig_stop_server(Rig *rig);
void rig_start_server(Rig *rig);

Seat *rig_join(Rig *rig, Conditions conditions);

// The rig fills in the server and the controls, and the name and identity if they are left zero.
Seat *rig_join_as(Rig *rig, Conditions conditions, NetplaySettings settings);
void rig_leave(Seat *seat);

void rig_run(Rig *rig, Micros duration);

// Each is false if it has not happened within `limit`.
bool rig_run_until_playing(Rig *rig, const Seat *seat, Micros limit);
bool rig_run_until_won(Rig *rig, Micros limit);

static inline const Room *rig_room(const Rig *rig) {
    return server_room(rig->server, "");
}

static inline const Company *seat_company(const Seat *seat) {
    return netplay_company(seat->netplay);
}

static inline const Room *seat_room(const Rig *rig, const Seat *seat) {
    return server_room(rig->server, seat_company(seat)->room.code);
}

static inline const Truth *rig_truth(const Rig *rig, int32_t step) {
    return &rig->history[step % RIG_HISTORY];
}

static inline int32_t seat_dog(const Seat *seat) {
    return netplay_match(seat->netplay)->round.dog;
}

// How many sheep within the seat's view it has not been told of, or has heard nothing of lately.
int32_t rig_sheep_missing(const Rig *rig, const Seat *seat);

// Joins over HOME_LINK, and waits until it is playing or has been refused.
Seat *rig_enter(Rig *rig, NetplaySettings settings);

// Sends a request, and waits for the answer to reach everyone.
void rig_ask(Rig *rig, const Seat *seat, Ask ask, int32_t number, const char *text);

// Settings for joining the room that a seat is in.
NetplaySettings invited_by(const Seat *seat);

static inline const char *seat_last_chat(const Seat *seat) {
    const Company *company = seat_company(seat);
    return company->chat[(company->chat_count - 1) % CHAT_HISTORY].text;
}
