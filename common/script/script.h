// Inputs written out by hand. Each line is a number of steps, then a word for each dog: a direction
// (U, D, L, R, a pair such as UL, or - for none), then any of ! (bark is down), + (sprint) and
// ~ (creep).
#pragma once

#include "base/problem.h"
#include "sim/input.h"
#include "sim/limits.h"

enum { MAX_SCRIPT_BYTES = 16 << 20, MAX_SCRIPT_STEPS = 24 * 60 * 60 * STEPS_PER_SECOND };

typedef struct {
    int32_t dog_count;
    int32_t step_count;
    int32_t line_count;
    int32_t *line_ends; // the step after each line's last
    DogInput *held;     // dog_count for each line, with `bark` meaning that the button is down
} Script;

// `text` ends with a NUL. The problem names the line. On success the caller releases the script.
bool script_parse(const char *text, Script *script, Problem *problem);
bool script_load(const char *path, Script *script, Problem *problem);
void script_release(Script *script);

// What a dog is told on a tick of the round. Outside the script it stands still.
DogInput script_input(const Script *script, int32_t dog, int32_t tick);
