// One player's connection to a server: its clock, inputs, predicted dog and what it has been told.
// It uses no SDL and reads no clock. It is not thread-safe: callers that share one take a lock.
#pragma once

#include "netplay/company.h"
#include "protocol/address.h"
#include "protocol/invite.h"

// Asked once for each tick, from inside netplay_update. `round_tick` is 0 for the round's first
// tick, and negative whenever the player has no dog to move: before that, in a pause, or watching.
typedef DogInput (*Controls)(void *context, int32_t round_tick);

// All of it is copied. What follows `context` may be left zero.
typedef struct {
    Address server;
    Identity identity;
    const char *name;
    Controls controls;
    void *context;

    int32_t copy, seat; // which running copy of the game, and which player at it: see JoinMessage
    int32_t coat;
    const char *password;
    Fingerprint fingerprint; // from an invite or an earlier visit; empty to take any server's word
    RoomWish wish;
} NetplaySettings;

typedef enum {
    NETPLAY_CONNECTING,
    NETPLAY_PLAYING, // there has been a level and a snapshot; this lasts through rejoining
    NETPLAY_ENDED,   // for good: netplay_problem says why
} NetplayState;

typedef struct {
    Micros round_trip;
    Micros interpolation_delay; // how far behind the snapshots' arrival the picture runs
    Micros since_heard;
    float loss;                   // of recent snapshots, 0 to 1
    int32_t bytes_down, bytes_up; // a second
    bool struggling;
    bool rejoining; // the link is down; netplay_problem says why, if the server did
} LinkQuality;

typedef struct Netplay Netplay;

// Starts connecting.
Netplay *netplay_create(const NetplaySettings *settings, Micros now, Problem *problem);

// Leaves the room. Safe on NULL.
void netplay_destroy(Netplay *netplay);

// As netplay_destroy, but the server holds the dog for a minute in case the game is started again.
void netplay_abandon(Netplay *netplay);

// Reads what has arrived, samples the controls for each tick that is due and sends them.
// Call it every frame, and at least 30 times a second when nothing is drawn.
void netplay_update(Netplay *netplay, Micros now);

// Asks for sheep across this many world pixels. The server bounds it.
void netplay_set_view_width(Netplay *netplay, int32_t width);

NetplayState netplay_state(const Netplay *netplay);

// Once ended: the cause and the next step, for the player, and its kind, for the game.
const char *netplay_problem(const Netplay *netplay);
Ending netplay_ending(const Netplay *netplay);

// The server's, once it has answered.
Fingerprint netplay_fingerprint(const Netplay *netplay);

// It lasts as long as the netplay, and changes in netplay_update.
const Company *netplay_company(const Netplay *netplay);

// Asks something of the room; `text` may be NULL. False, with nothing sent, while the link is down.
bool netplay_ask(Netplay *netplay, Ask ask, int32_t number, const char *text);

LinkQuality netplay_quality(const Netplay *netplay);
