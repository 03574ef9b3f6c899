// A round written out step by step, for comparing with the original game:
//   step penned | x y frame mirrored bumped barked (each dog) | x y frame mirrored fear bleated
#pragma once

#include <stdio.h>

#include "sim/world.h"

// It remembers the last line's event counts, to tell what happened since.
typedef struct {
    FILE *out;
    Dog dogs[MAX_DOGS];
    uint8_t bleats[MAX_SHEEP];
} Trace;

// Call it at the start and after each step, on a trace that began zeroed but for `out`.
void trace_write(Trace *trace, const World *world);
