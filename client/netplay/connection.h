// One encrypted connection to a server, from the first packet to the last.
#pragma once

#include "protocol/handshake.h"

typedef enum {
    CONNECTION_CALLING,
    CONNECTION_GREETING,
    CONNECTION_OPEN,
    CONNECTION_CLOSED,
} ConnectionState;

typedef struct {
    Address server;
    ENetHost *host;
    Link link;
    Handshake handshake;
    ConnectionState state;
    Micros heard;      // when the server last said anything
    Micros round_trip; // of the handshake
    Problem problem;   // why it closed
} Connection;

// Called with each message from the server. The first is its CHALLENGE, once that has been checked.
typedef void (*Listener)(void *context, const Message *message);

bool connection_open(Connection *connection, Address server, Micros now, Problem *problem);

// Says goodbye. Safe on a zeroed or released connection.
void connection_release(Connection *connection);

void connection_receive(Connection *connection, Micros now, Listener listener, void *context);

// Closes it, for the reason in its `problem`.
void connection_close(Connection *connection);
