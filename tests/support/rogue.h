// A client that says only what a test tells it to, straight to the rig's server.
#pragma once

#include "netplay/connection.h"
#include "support/rig.h"

typedef struct {
    Connection connection;
    int32_t snapshots;
    GoodbyeMessage goodbye;
} Rogue;

// Goes as far as the handshake does before JOIN.
void rogue_connect(Rig *rig, Rogue *rogue, enet_uint32 protocol);

// An honest client signs as SIDE_PLAYER.
void rogue_join(Rig *rig, Rogue *rogue, Side signing_as);

void rogue_run(Rig *rig, Rogue *rogue, Micros duration);
void rogue_release(Rogue *rogue);
