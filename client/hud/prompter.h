// Chooses which of a level's prompts one player sees. One that waits in a place waits for that
// player's own dog, so no partner or computer dog can spend it.
#pragma once

#include "netplay/scene.h"

// Begins zeroed.
typedef struct {
    uint32_t round;
    uint32_t due, shown; // a bit for each prompt
    int32_t prompt;      // counted from 1; 0 for none
    Micros shown_at;     // on the round's clock
} Prompter;

// Puts the player's prompt in place of the room's, along with its event.
void prompter_follow(Prompter *prompter, Scene *scene);
