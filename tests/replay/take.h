// A round that computer dogs play and that is recorded as a server would.
#pragma once

#include "herder/team.h"
#include "replay/recording.h"

typedef struct {
    Level level;
    Terrain terrain;
    World world;
    Frame frame; // after the latest step
    Team team;
    Recording recording;
} Take;

// With the dogs that the level is made for if `dogs` is 0. Dog k is "Dog k", in coat k + 1.
Take *take_start(const char *level, int32_t dogs, int64_t seed);
void take_destroy(Take *take);

void take_add_dog(Take *take, int32_t dog, const char *name, bool computer);
void take_remove_dog(Take *take, int32_t dog);

void take_tick(Take *take, const DogInput inputs[MAX_DOGS]);

// One step, with every dog herding.
void take_step(Take *take);

// Steps until the round is decided or `last_step` has been played, and finishes the recording.
void take_finish(Take *take, int32_t last_step);

// Of all that a frame shows. Kept samples hold such sums, so what it covers must never change.
uint64_t frame_sum(const Frame *frame, const Level *level);
