// One of sheepdog-bot's players, and its score.
#pragma once

#include "bot/pilot.h"

// Begins zeroed, and must stay where it is.
typedef struct {
    Netplay *netplay; // NULL until it has set out
    Pilot pilot;
    bool resting; // it keeps its hands off the controls
    Micros due;   // its next update
    bool joined, ended;
    Problem problem; // once ended

    uint32_t stream;
    int32_t won_origin; // tells the last round that it won from the next
    uint8_t barks_seen; // the server's count for this dog
    int64_t rounds_won, barks_confirmed;
} Bot;

// The bot supplies the identity and the controls.
void bot_set_out(Bot *bot, NetplaySettings settings, Micros now);
void bot_update(Bot *bot, Micros now);
void bot_release(Bot *bot);
