// Players who share a field, and the rounds that they play on it. An empty room does nothing.
#pragma once

#include <stdio.h>

#include "herder/team.h"
#include "server/player.h"
#include "server/venue.h"

enum {
    COUNTDOWN_STEPS = 3 * STEPS_PER_SECOND,
    RESULTS_STEPS = 6 * STEPS_PER_SECOND,
};

typedef struct {
    const Venue *venue; // borrowed
    bool seeded;        // every round uses `seed`
    int64_t seed;
    int32_t bots;
    FILE *log;
} RoomSettings;

typedef struct Room {
    RoomSettings settings;
    Player *players[MAX_DOGS]; // by dog; borrowed
    DogSet manned, bots;

    Micros opened; // step n ends n + 1 step times after this, so the clock cannot drift
    int32_t step;  // how many have been played

    int32_t round;
    int64_t seed;
    int32_t start_step;
    WonMessage won; // `steps` is 0 until the round is won
    int32_t best_steps;
    World world;
    Frame frame; // the world after the latest step
    Team team;
} Room;

// NULL if the level's flock does not fit on its field.
Room *room_create(const RoomSettings *settings, Problem *problem);

// Safe on NULL.
void room_destroy(Room *room);

// Gives the player a dog, a computer dog's if there is no other. False if there is none.
bool room_admit(Room *room, Player *player, Micros now);
void room_dismiss(Room *room, const Player *player);

void room_take_input(Room *room, Player *player, const InputMessage *input, Micros now);

// Plays every step that is due and queues the snapshots.
void room_update(Room *room, Micros now);

// When the next step is due, if anyone is there.
static inline Micros room_due(const Room *room) {
    return room->opened + (room->step + 1) * STEP_TIME;
}
