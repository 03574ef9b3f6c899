// All that is drawn over the field during a round.
#pragma once

#include "hud/bearings.h"
#include "hud/headcounts.h"
#include "hud/level_map.h"
#include "hud/medal.h"
#include "hud/overlay.h"
#include "hud/talk.h"
#include "input/bindings.h"
#include "netplay/netplay.h"

// What the HUD shows that is not in the scene.
typedef struct {
    Micros now;
    LinkQuality link;
    const Bindings *bindings;
    bool figures; // the link's and the frame's
    Micros frame_time;
    const Company *company; // NULL outside a room
    const Talk *talk;       // likewise
    bool typing;            // a line of chat, which has the foot of the window to itself
    bool shared;            // with people at other windows
    bool waiting;           // for the player's first move
    int32_t pane_count;
    const Pane *panes;
} HudFacts;

// A player's latest "here!", or order to a computer dog.
typedef struct {
    Point place;
    Micros until;
} Call;

// Begins zeroed, once for each stay on a server.
typedef struct {
    bool begun;
    bool counted_down; // the wait that is under way has been long enough to count
    uint32_t round;
    int32_t penned;
    Micros began_at, penned_at;
    Call calls[MAX_DOGS], orders[MAX_DOGS];
    Folds folds[BREED_COUNT];
    LevelMap map;
} Hud;

// The second that the countdown to a start or the end of a pause is on, or 0 once it is over.
int32_t countdown_number(const Scene *scene);

void hud_draw(Hud *hud, Overlay *overlay, const HudFacts *facts);
void hud_release(Hud *hud);
