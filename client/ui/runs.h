// Cuts a line into runs, each of which goes one way and can be set in one font.
#pragma once

#include "ui/dot_font.h"

typedef enum { SCRIPT_RIGHTWARD, SCRIPT_HEBREW, SCRIPT_ARABIC } Script;

typedef struct {
    size_t length; // in bytes
    Script script;
    const DotFont *dots; // NULL if it needs an outline font
} Run;

// The first run of a text that is not empty. Words that `wanted` cannot write get the plain dots if
// those can. With NULL, none gets dots.
Run run_at(const char *text, const DotFont *wanted);

// Whether it has letters that go right to left and none that go the other way.
bool runs_go_leftward(const char *text);

// The wanted dots if they have all of its letters, or else the plain ones if they do; or NULL.
const DotFont *dots_for(const char *text, size_t length, const DotFont *wanted);
