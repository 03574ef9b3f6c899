#include "netplay/connection.h"

#include <string.h>

enum { READS_AN_UPDATE = 2048 };

bool connection_open(Connection *connection, Address server, Micros now, Problem *problem) {
    ENetHost *host = transport_connect(server, problem);
    if (host == NULL) {
        return false;
    }
    *connection = (Connection){.host = host,
                               .link = {.peer = host->peers, .side = SIDE_PLAYER},
                               .state = CONNECTION_CALLING,
                               .heard = now};
    return true;
}

void connection_close(Connection *connection, bool leaving) {
    if (connection->host != NULL) {
        enet_peer_disconnect_now(connection->link.peer, leaving ? DISCONNECT_LEAVING : 0);
        transport_close(connection->host);
    }
    *connection = (Connection){0};
}

static void greet(Connection *connection, Micros now) {
    // ENet does not time the caller's first round trip, and guesses half a second.
    connection->link.peer->roundTripTime = (enet_uint32)((now - connection->heard) / MILLISECOND);
    transport_tune(connection->link.peer);
    handshake_send_hello(&connection->handshake, &connection->link);
    connection->state = CONNECTION_GREETING;
    connection->heard = now;
}

// False if the connection is over.
static bool take(Connection *connection, const Message *message, Micros now, Listener listener,
                 void *context) {
    if (message->type == MESSAGE_CHALLENGE && connection->state == CONNECTION_GREETING) {
        memcpy(connection->server_key, message->challenge.proof.identity, PUBLIC_KEY_SIZE);
        connection->state = CONNECTION_OPEN;
        connection->round_trip = now - connection->heard;
        connection->heard = now;
        return handshake_take_challenge(&connection->handshake, &connection->link,
                                        &message->challenge);
    }
    if (connection->state == CONNECTION_OPEN || message->type == MESSAGE_GOODBYE) {
        connection->heard = now;
        listener(context, message);
    }
    return message->type != MESSAGE_GOODBYE;
}

static uint32_t datagrams_received(const Connection *connection) {
    return connection->host != NULL ? connection->host->totalReceivedPackets : 0;
}

bool connection_is_fetching(const Connection *connection) {
    return connection->state == CONNECTION_OPEN &&
           connection->link.peer->totalWaitingData > MAX_DATAGRAM;
}

void connection_receive(Connection *connection, Micros now, Listener listener, void *context) {
    const uint32_t datagrams = datagrams_received(connection);
    ENetEvent event;
    for (int32_t allowance = READS_AN_UPDATE;
         connection->host != NULL && transport_poll(connection->host, &event, &allowance);) {
        Message message;
        bool going_on = event.type != ENET_EVENT_TYPE_DISCONNECT;
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            greet(connection, now);
        } else if (going_on && link_receive(&connection->link, &event, &message)) {
            going_on = take(connection, &message, now, listener, context);
        }
        enet_packet_destroy(event.packet);
        if (!going_on) {
            connection_close(connection, false);
        }
    }
    if (connection_is_fetching(connection) && datagrams_received(connection) != datagrams) {
        connection->heard = now;
    }
}
