// Times, counts and controls as the player reads them.
#pragma once

#include "base/micros.h"
#include "input/bindings.h"

typedef struct {
    char text[48];
} Words;

// "1:07" and "1:07.35". A time before the start reads as zero.
Words clock_words(Micros time);
Words exact_time_words(Micros time);

// "10,000"
Words count_words(int32_t count);

// "No computer dogs"
Words partner_words(int32_t count);

// "120 sheep, for 2 dogs"
Words task_words(int32_t sheep, int32_t dogs);

// What to press for an action: "Space", or "A" on a pad. Any direction gives all four.
Words control_words(const Bindings *bindings, Scheme scheme, Action action);
