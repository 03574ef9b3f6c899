// Turns a replay into a smooth scene for each frame, as the stage does for a connection.
#pragma once

#include "netplay/scene.h"
#include "replay/replay_file.h"

typedef struct Playback Playback;

// Takes the replay over. It begins at the start, playing, and follows the first dog.
Playback *playback_create(Replay *replay);
void playback_destroy(Playback *playback);

// Call it once a frame. The scene lasts until the next call; its `elapsed` is the place in the
// replay, and its `paused` and `own_dog` answer the controls below. NULL where the file is damaged;
// a seek may get past that.
const Scene *playback_update(Playback *playback, Micros now, Problem *problem);

Micros playback_length(const Playback *playback);

// Whether the end has been reached and everything has come to rest.
bool playback_ended(const Playback *playback);

void playback_pause(Playback *playback, bool paused);

// Speeds go by doubling, from a quarter to eight times the true one.
void playback_change_speed(Playback *playback, int32_t doublings);
float playback_speed(const Playback *playback);

// To the step at or before `time`, kept within the replay. Nothing in between is heard. The work is
// left for the next update, so many seeks in one frame cost no more than one.
void playback_seek(Playback *playback, Micros time);

// While this dog is not on the field, the next one that is stands in.
void playback_follow(Playback *playback, int32_t dog);

// Follows the next dog on the field, or with a `direction` of -1 the one before.
void playback_follow_next(Playback *playback, int32_t direction);
