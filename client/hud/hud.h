// All that is drawn over the field during a round.
#pragma once

#include "hud/level_map.h"
#include "hud/overlay.h"
#include "input/input.h"
#include "netplay/netplay.h"

// What the HUD shows that is not in the scene.
typedef struct {
    Micros now;
    LinkQuality link;
    Device device;
    const Bindings *bindings;
    bool figures; // the link's and the frame's
    Micros frame_time;
} HudFacts;

// Begins zeroed, once for each stay on a server.
typedef struct {
    bool begun;
    uint32_t round;
    int32_t penned;
    Micros arrived_at, began_at, penned_at;
    Micros herding_at; // the latest moment before the win
    Point fold;
    LevelMap map;
} Hud;

// The second that the countdown is on, or 0 once it is over.
int32_t countdown_number(const Scene *scene);

void hud_draw(Hud *hud, Overlay *overlay, const HudFacts *facts);
void hud_release(Hud *hud);
