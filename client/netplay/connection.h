// One encrypted connection to a server, from the first packet to the last. It keeps no deadlines.
#pragma once

#include "protocol/handshake.h"

typedef enum {
    CONNECTION_CLOSED,
    CONNECTION_CALLING,
    CONNECTION_GREETING,
    CONNECTION_OPEN, // the server has proved that it holds `server_key`
} ConnectionState;

// Begins zeroed, and closed.
typedef struct {
    ENetHost *host;
    Link link;
    Handshake handshake;
    ConnectionState state;
    uint8_t server_key[PUBLIC_KEY_SIZE];
    Micros heard;      // when the server last said anything
    Micros round_trip; // of the handshake
} Connection;

// Called with each message from the server: a GOODBYE, or any that came sealed.
typedef void (*Listener)(void *context, const Message *message);

bool connection_open(Connection *connection, Address server, Micros now, Problem *problem);

// With `leaving`, the server is told not to hold the player's dog. Safe on a closed one.
void connection_close(Connection *connection, bool leaving);

// Closes it if the server has, or has failed to prove itself.
void connection_receive(Connection *connection, Micros now, Listener listener, void *context);

// Whether a message of many datagrams has partly come.
bool connection_is_fetching(const Connection *connection);
