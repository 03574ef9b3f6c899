// Computer dogs that play beside a world, with no network between: a room's, and `simulate`'s.
#pragma once

#include "herder/herder.h"

// Begins zeroed. Release it between rounds.
typedef struct {
    Herder *herders[MAX_DOGS]; // each made when its dog is first steered
    DogInput held[MAX_DOGS];
} Team;

// Writes the next tick's input for each of `dogs`. `frame` is the world after its latest step.
void team_steer(Team *team, DogSet dogs, const World *world, const Frame *frame,
                DogInput inputs[MAX_DOGS]);

void team_release(Team *team);
