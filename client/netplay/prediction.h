// The player's own dog, run ahead of the server on the inputs that the server has yet to play.
#pragma once

#include "netplay/match.h"

enum { INPUT_HISTORY = 128 };

// Begins zeroed.
typedef struct {
    DogInput history[INPUT_HISTORY]; // by tick
    int32_t next_tick;
    Dog dog;
    Vec previous; // where it was a tick before

    Sheep blockers[MAX_CLASSIC_SHEEP]; // what stops a Classic dog, as last seen
    int32_t blocker_count;
    Happenings foreseen; // as last seen, with the gates swung on to the dog's tick

    // These only ever add up, so that a watcher can tell what has happened since it last looked.
    uint32_t barks, bumps, corrections;
    int64_t corrected[2]; // how far corrections have moved the dog, in subpixels
} Prediction;

// Plays the next tick. A bark that the rules do not allow now is left out, here and on the server.
void prediction_advance(Prediction *prediction, const Match *match, DogInput input);

// Goes to another tick without playing those between.
void prediction_skip_to(Prediction *prediction, int32_t tick);

// Starts again from the newest snapshot and replays the inputs since.
void prediction_reconcile(Prediction *prediction, const Match *match);

// Where the dog will be when its step ends, if nothing more is pressed. In subpixels.
Vec prediction_step_end(const Prediction *prediction, const Match *match);
