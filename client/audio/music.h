// The looping tunes, streamed from their files.
#pragma once

#include "base/problem.h"

typedef enum { TUNE_MENU, TUNE_FIELD, TUNE_NONE } Tune;

typedef struct Music Music;

// Both need the mixer open. NULL if a file cannot be loaded.
Music *music_create(Problem *problem);
void music_destroy(Music *music);

// Call it every frame. It fades one tune out and then the next in, and never waits for either.
void music_update(Music *music, Tune wanted);
