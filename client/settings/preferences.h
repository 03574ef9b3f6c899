// What the player has chosen, and how it is written as JSON.
#pragma once

#include <jansson.h>

#include "input/bindings.h"
#include "protocol/invite.h"

enum { FULL_VOLUME = 100 };

typedef struct {
    char name[NAME_CAPACITY]; // empty until one is chosen
    int32_t coat;             // below COATS
    int32_t music, effects;   // up to FULL_VOLUME
    bool full_screen, rumble, reduced_motion;
    Bindings bindings;
    char last_level[LEVEL_NAME_CAPACITY]; // of solo play; empty if there has been none
} Preferences;

// What is missing or unusable gets its usual value. The problem names an unusable one.
bool preferences_read(json_t *root, Preferences *preferences, Problem *problem);

// A new object.
json_t *preferences_json(const Preferences *preferences);
