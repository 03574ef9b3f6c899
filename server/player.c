#include "server/player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

enum { MAX_BACKLOG = 4 * MAX_PACKED_LEVEL };

Player *player_create(ENetPeer *peer, Outbox *outbox, Micros now) {
    Player *player = allocate(1, sizeof *player);
    player->link = (Link){.peer = peer, .side = SIDE_SERVER, .outbox = outbox};
    player->heard = now;
    peer->data = player;
    transport_tune(peer);
    return player;
}

void player_destroy(Player *player) {
    enet_peer_reset(player->link.peer);
    player->link.peer->data = NULL;
    feed_release(&player->feed);
    free(player);
}

void player_warm(const Player *player, int32_t step) {
    snapshot_writer_warm(player->feed.writer, player->feed.receipt);
    touch(&player->inputs.ahead[step % INPUT_WINDOW_STEPS], 1);
    touch(&player->link.peer->outgoingPeerID, 1);
    touch(&player->link.peer->outgoingUnsequencedGroup, 1);
}

void player_send_away(Player *player, Ending ending, const char *reason, Micros now) {
    Message message = {MESSAGE_GOODBYE, .goodbye.ending = (int32_t)ending};
    TEXT_COPY(message.goodbye.reason, reason);
    link_send(&player->link, &message);
    player->stage = LEAVING;
    player->heard = now;
}

bool player_is_lost(const Player *player, Micros now) {
    static const Micros patience[] = {[AWAITING_HELLO] = 5 * SECOND,
                                      [AWAITING_JOIN] = 5 * SECOND,
                                      [PLAYING] = LINK_SILENCE_LIMIT,
                                      [LEAVING] = 3 * SECOND};
    const ENetPeer *peer = player->link.peer;
    // ENet never gives back the room that a half-received packet took, so a peer that has used
    // most of it up would soon hear nothing.
    return now - player->heard > patience[player->stage] ||
           peer->totalWaitingData > peer->host->maximumWaitingData / 2 ||
           player->link.backlog > MAX_BACKLOG;
}

Address player_address(const Player *player) {
    return address_from_enet(player->link.peer->address);
}
