#include "server/player.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

#define GREETING_LIMIT (10 * SECOND)
#define LEAVING_LIMIT (3 * SECOND)

Player *player_create(ENetPeer *peer, Micros now) {
    Player *player = allocate(1, sizeof *player);
    player->link = (Link){.peer = peer, .side = SIDE_SERVER};
    player->deadline = now + GREETING_LIMIT;
    peer->data = player;
    transport_tune(peer);
    return player;
}

void player_destroy(Player *player) {
    player->link.peer->data = NULL;
    feed_release(&player->feed);
    free(player);
}

void player_send_away(Player *player, const char *reason, Micros now) {
    Message message = {.type = MESSAGE_GOODBYE};
    snprintf(message.goodbye.reason, sizeof message.goodbye.reason, "%s", reason);
    link_send(&player->link, &message);
    player->stage = LEAVING;
    player->deadline = now + LEAVING_LIMIT;
}

Address player_address(const Player *player) {
    return address_from_enet(player->link.peer->address);
}
