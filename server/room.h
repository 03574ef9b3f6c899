// People who share a field, and the rounds that they play on it. With nobody connected it sleeps.
#pragma once

#include <stdio.h>

#include "server/roster.h"
#include "server/round.h"

enum {
    COUNTDOWN_STEPS = 3 * STEPS_PER_SECOND,
    RESULTS_STEPS = 6 * STEPS_PER_SECOND,
};
#define HOLD_TIME (60 * SECOND)

// Rooms' steps fall on multiples of this, so that a busy server wakes no more often.
#define STEP_GRID (10 * MILLISECOND)

typedef struct {
    uint64_t id; // never used again
    char code[ROOM_CODE_CAPACITY];
    RoomStyle style;
    bool listed;
    bool seeded; // every round uses `seed`
    int64_t seed;
    int32_t bots; // wished for
    FILE *log;
} RoomSettings;

typedef struct Room {
    RoomSettings settings;
    Roster roster;
    Round round; // it has no venue until the room's first level has loaded
    uint32_t rounds;

    bool awake;
    Micros opened; // step n ends n + 1 step times after this, so the clock cannot drift
    int32_t step;  // how many have been played

    uint32_t sponsor; // the address that opened it: its animals count against that
    bool loading, start_when_loaded;
    int32_t kick_count;
    uint8_t kicked[MAX_PEOPLE][PUBLIC_KEY_SIZE]; // the latest of them
} Room;

Room *room_create(const RoomSettings *settings);

// Nobody may be connected to it.
void room_destroy(Room *room);

// Goes to the lobby on another level, or with `start` into a round.
void room_set_level(Room *room, Venue *venue, bool start);
void room_begin_round(Room *room, bool start);

// Connects a player to their place, which is new or was being held.
void room_seat(Room *room, Member *member, Player *player, Micros now);

// With `hold`, their place waits HOLD_TIME for them.
void room_unseat(Room *room, Member *member, bool hold, Micros now);

// After any change to the roster or to what its members want: settles who has which dog, who
// leads and whether the round is paused, and tells everyone.
void room_settle(Room *room);

// Frees the places that have been held too long, and notes who has gone quiet.
void room_sweep(Room *room, Micros now);

void room_take_input(Room *room, Player *player, const InputMessage *input, Micros now);

// Call it when a step is due. Plays all that are, and queues the snapshots.
// True if the round has just ended.
bool room_update(Room *room, Micros now);

// When the next step is due, if it is awake.
static inline Micros room_due(const Room *room) {
    return room->opened + (room->step + 1) * STEP_TIME;
}

// Whether its clock cannot go on: the process has been stopped for a long time, or people have been
// playing for a year. Dropping them all puts it right, since their games rejoin by themselves.
static inline bool room_is_adrift(const Room *room, Micros now) {
    return now - room_due(room) > LINK_SILENCE_LIMIT || room->step > MAX_STEP / 8 * 7;
}

// For the log, which must not hold a private room's code.
typedef struct {
    char text[32];
} RoomLabel;
RoomLabel room_label(const Room *room);
