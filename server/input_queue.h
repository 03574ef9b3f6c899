// One player's inputs, from their arrival to their tick. Each tick takes exactly one, however many
// are sent and however often.
#pragma once

#include "protocol/message.h"

enum { INPUT_WINDOW_STEPS = 32 }; // inputs are taken this far ahead, and no farther

typedef struct {
    int32_t step;
    DogInput ticks[TICKS_PER_STEP];
} StepInputs;

typedef struct {
    StepInputs ahead[INPUT_WINDOW_STEPS]; // by step
    int32_t next_step;                    // those before it have come, or been given up
    DogInput held;                        // stands in for any that are late
    int32_t held_for;                     // ticks
    int32_t barks_owed;
    bool timed; // since the last report
    Micros earliness;
} InputQueue;

// For a player who joins before `step` is played.
InputQueue input_queue_make(int32_t step);

// `step` is the next to be played, in `time_left`.
void input_queue_put(InputQueue *queue, const InputMessage *message, int32_t step,
                     Micros time_left);

DogInput input_queue_take(InputQueue *queue, int32_t tick);

// Fills in what the player is told of their inputs.
void input_queue_report(InputQueue *queue, Personal *personal);
