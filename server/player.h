// A connection to the server, from its first packet on.
#pragma once

#include "protocol/handshake.h"
#include "server/feed.h"
#include "server/input_queue.h"

// What the server will take from them next. Anything else is out of turn, and dropped.
typedef enum { AWAITING_HELLO, AWAITING_JOIN, PLAYING, LEAVING } PlayerStage;

typedef struct {
    Link link;
    struct Server *server; // for ENet's intercept, which is told of nothing but the peer
    Handshake handshake;
    PlayerStage stage;
    Micros heard; // when they last spoke in turn, or were sent away
    Micros packet_bucket;

    // While they are playing.
    struct Room *room;
    struct Member *member;
    int32_t followed; // the dog that their snapshots are centred on
    bool watching;    // which is not their own
    InputQueue inputs;
    Feed feed;
} Player;

// The peer's `data` points to the player until it is destroyed, which frees the peer in silence.
Player *player_create(ENetPeer *peer, Outbox *outbox, Micros now);
void player_destroy(Player *player);

// Brings into the cache what playing this step will need of them.
void player_warm(const Player *player, int32_t step);

// Tells them why. The connection is closed once they have had time to hear.
void player_send_away(Player *player, Ending ending, const char *reason, Micros now);

// Whether they have been silent for too long, or have stopped taking what they are sent.
bool player_is_lost(const Player *player, Micros now);

Address player_address(const Player *player);
