// One of the players at this window: their connection, their controls and their picture.
#pragma once

#include "input/steering.h"
#include "netplay/stage.h"

// How things stand for one frame. What it points to lasts until the next update.
typedef struct {
    bool taken;
    const Scene *scene; // NULL until there is one
    int32_t slot;       // among the room's members, once there is a scene
} SeatStatus;

// Zeroed while it is free. It must stay where it is while it is taken.
typedef struct {
    Netplay *netplay;
    Stage *stage;
    Steering steering;
    Rules rules;
    uint32_t round;
    bool pause_asked; // the wish that the room was last told of
    Micros pause_asked_at;
} Seat;

// Supplies the settings' controls itself.
bool seat_take(Seat *seat, NetplaySettings settings, Problem *problem);

// With `hold`, the server keeps the dog for a minute. Safe on a free seat.
void seat_vacate(Seat *seat, bool hold);

SeatStatus seat_look(Seat *seat, Micros now);

// Tells the room of a change at once, and again until it agrees: it forgets the wish when the link
// drops or a round begins.
void seat_wish_pause(Seat *seat, bool pausing, Micros now);
