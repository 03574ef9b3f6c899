// Someone connected to the server, from their first packet on.
#pragma once

#include "protocol/handshake.h"
#include "server/feed.h"
#include "server/input_queue.h"

// What the server will take from them next. Anything else is out of turn, and dropped.
typedef enum { AWAITING_HELLO, AWAITING_JOIN, PLAYING, LEAVING } PlayerStage;

typedef struct {
    Link link;
    Handshake handshake;
    PlayerStage stage;
    Micros deadline; // when they are given up, unless they get further first
    char name[NAME_CAPACITY];
    int32_t dog;
    InputQueue inputs;
    Feed feed;
} Player;

// The peer's `data` points to the player until it is destroyed.
Player *player_create(ENetPeer *peer, Micros now);
void player_destroy(Player *player);

// Tells them why, and closes the connection once they have heard.
void player_send_away(Player *player, const char *reason, Micros now);

Address player_address(const Player *player);
