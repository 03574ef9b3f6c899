// Computer dogs that play beside a world, with no network between: a room's, and `simulate`'s.
#pragma once

#include "herder/herder.h"

typedef struct {
    bool standing;
    int32_t giver; // a player's dog
    Vec spot;      // pixels
} StayOrder;

// Begins zeroed. Release it between rounds.
typedef struct {
    Herder *herders[MAX_DOGS]; // each made when its dog is first steered
    DogInput held[MAX_DOGS];
    StayOrder orders[MAX_DOGS];
} Team;

// Writes the next tick's input for each of `dogs`. `frame` is the world after its latest step.
void team_steer(Team *team, DogSet dogs, const World *world, const Frame *frame,
                DogInput inputs[MAX_DOGS]);

enum { NO_PARTNER = -1 };

// Sends the nearest of `dogs` that has no order to where the giver's dog is now, and returns it, or
// NO_PARTNER. It stays there until it is freed, or until a player no longer has the giver's dog.
int32_t team_send(Team *team, DogSet dogs, const World *world, int32_t giver);

// Lets a dog herd again. False if it was under no order of this giver's.
bool team_free(Team *team, int32_t dog, int32_t giver);

void team_release(Team *team);
