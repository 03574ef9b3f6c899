#include "support/rogue.h"

static void take_note(void *context, const Message *message) {
    Rogue *rogue = context;
    rogue->snapshots += message->type == MESSAGE_SNAPSHOT;
    if (message->type == MESSAGE_GOODBYE) {
        rogue->goodbye = message->goodbye;
    }
}

void rogue_run(Rig *rig, Rogue *rogue, Micros duration) {
    for (const Micros end = rig->now + duration; rig->now < end;) {
        connection_receive(&rogue->connection, rig->now, take_note, rogue);
        if (rogue->connection.host != NULL) {
            enet_host_flush(rogue->connection.host);
        }
        rig_run(rig, 5 * MILLISECOND);
    }
}

void rogue_connect(Rig *rig, Rogue *rogue, enet_uint32 protocol) {
    const Address server = server_address(rig->server);
    Problem problem;
    *rogue = (Rogue){0};
    connection_open(&rogue->connection, server, rig->now, &problem);
    enet_peer_reset(rogue->connection.link.peer);
    enet_host_connect(rogue->connection.host, &(ENetAddress){server.host, server.port},
                      CHANNEL_COUNT, protocol);
    rogue_run(rig, rogue, 100 * MILLISECOND);
}

void rogue_join(Rig *rig, Rogue *rogue, Side signing_as) {
    const Identity identity = identity_generate();
    const Proof proof = handshake_prove(&rogue->connection.handshake, signing_as, &identity);
    link_send(&rogue->connection.link, &(Message){MESSAGE_JOIN, .join = {proof, .name = "Rogue"}});
    rogue_run(rig, rogue, 200 * MILLISECOND);
}

void rogue_release(Rogue *rogue) {
    connection_close(&rogue->connection, true);
}
