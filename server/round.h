// The round that a room is playing: its world, its clock and how it ended. It knows no players.
#pragma once

#include "herder/team.h"
#include "protocol/message.h"
#include "replay/recording.h"
#include "server/deeds.h"
#include "server/venue.h"

// The dogs on the field, and who is behind each.
typedef struct {
    DogSet dogs, bots;
    DogTag tags[MAX_DOGS];
} Cast;

// Begins zeroed, with no level.
typedef struct {
    Venue *venue;
    World world;
    Frame frame; // the world after the latest step
    Team team;
    Cast cast;

    int64_t seed;
    bool set_out; // placing a large flock is slow, so it waits for a step however often it is asked
    RoundClock clock;
    Scorer scorer;
    Recording recording; // from the first tick to the end

    bool over;
    OutcomeMessage outcome;
    bool judged;
    VerdictMessage verdict;
} Round;

void round_set_venue(Round *round, Venue *venue);
void round_release(Round *round);

// Its first step is `start`, or NEVER to wait in the lobby.
void round_begin(Round *round, int64_t seed, int32_t start, const Cast *cast);

// Dogs that come before the first tick start as if they had always been there.
void round_recast(Round *round, const Cast *cast);

// Plays a step of the room, if the clock runs then. The computer dogs' inputs are filled in.
// True if that ended the round.
bool round_play_step(Round *round, int32_t step, DogInput inputs[TICKS_PER_STEP][MAX_DOGS]);

void round_pause(Round *round, int32_t step);
void round_resume(Round *round, int32_t step);
