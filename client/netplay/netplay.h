// One player's connection to a server: its clock, inputs, predicted dog and what it has been told.
// It uses no SDL and reads no clock. It is not thread-safe: callers that share one take a lock.
#pragma once

#include "base/micros.h"
#include "protocol/address.h"
#include "protocol/identity.h"
#include "sim/input.h"

// Asked once for each tick, from inside netplay_update. `round_tick` is 0 for the round's first
// tick and negative during the countdown.
typedef DogInput (*Controls)(void *context, int32_t round_tick);

typedef struct {
    Address server;
    Identity identity;
    const char *name; // copied
    Controls controls;
    void *context;
} NetplaySettings;

typedef enum {
    NETPLAY_CONNECTING,
    NETPLAY_PLAYING, // there is a level and a first snapshot
    NETPLAY_ENDED,   // for good: netplay_problem says why
} NetplayState;

typedef struct {
    Micros round_trip;
    Micros interpolation_delay; // how far behind the snapshots' arrival the picture runs
    Micros since_heard;
    float loss;                   // of recent snapshots, 0 to 1
    int32_t bytes_down, bytes_up; // a second
    bool struggling;
} LinkQuality;

typedef struct Netplay Netplay;

// Starts connecting.
Netplay *netplay_create(const NetplaySettings *settings, Micros now, Problem *problem);

// Says goodbye to the server. Safe on NULL.
void netplay_destroy(Netplay *netplay);

// Reads what has arrived, samples the controls for each tick that is due and sends them.
// Call it every frame, and at least 30 times a second when nothing is drawn.
void netplay_update(Netplay *netplay, Micros now);

// Asks for sheep across this many world pixels. The server bounds it.
void netplay_set_view_width(Netplay *netplay, int32_t width);

NetplayState netplay_state(const Netplay *netplay);

// Once ended: the cause and the next step, for the player.
const char *netplay_problem(const Netplay *netplay);

LinkQuality netplay_quality(const Netplay *netplay);
