#include "netplay/connection.h"

#include "protocol/status.h"

enum { READS_AN_UPDATE = 2048 };
#define ANSWER_LIMIT (8 * SECOND)

bool connection_open(Connection *connection, Address server, Micros now, Problem *problem) {
    *connection =
        (Connection){.server = server, .host = transport_connect(server, problem), .heard = now};
    if (connection->host == NULL) {
        return false;
    }
    connection->link = (Link){.peer = connection->host->peers, .side = SIDE_PLAYER};
    return true;
}

void connection_close(Connection *connection) {
    enet_peer_disconnect_now(connection->link.peer, 0);
    connection->state = CONNECTION_CLOSED;
}

void connection_release(Connection *connection) {
    if (connection->host != NULL) {
        connection_close(connection);
        transport_close(connection->host);
        connection->host = NULL;
    }
}

static void lose(Connection *connection) {
    if (connection->state == CONNECTION_CALLING) {
        report_no_answer(connection->server, &connection->problem);
    } else {
        problem_set(&connection->problem,
                    "Lost the connection to %s. Check your network, then join again.",
                    address_text(connection->server).text);
    }
    connection_close(connection);
}

static bool take_challenge(Connection *connection, const ChallengeMessage *challenge, Micros now) {
    if (!handshake_take_challenge(&connection->handshake, &connection->link, challenge)) {
        problem_set(&connection->problem,
                    "%s could not prove who it is. Something on the way may be changing its "
                    "packets: try another network.",
                    address_text(connection->server).text);
        connection_close(connection);
        return false;
    }
    connection->round_trip = now - connection->heard;
    connection->state = CONNECTION_OPEN;
    return true;
}

// Whether the message is one for the listener.
static bool take(Connection *connection, const Message *message, Micros now) {
    if (message->type == MESSAGE_GOODBYE) {
        problem_set(&connection->problem, "%s", message->goodbye.reason);
        connection_close(connection);
        return false;
    }
    if (message->type == MESSAGE_CHALLENGE) {
        return connection->state == CONNECTION_GREETING &&
               take_challenge(connection, &message->challenge, now);
    }
    return connection->state == CONNECTION_OPEN;
}

void connection_receive(Connection *connection, Micros now, Listener listener, void *context) {
    ENetEvent event;
    int32_t allowance = READS_AN_UPDATE;
    while (connection->state != CONNECTION_CLOSED &&
           transport_poll(connection->host, &event, &allowance)) {
        Message message;
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            transport_tune(event.peer);
            handshake_send_hello(&connection->handshake, &connection->link);
            connection->state = CONNECTION_GREETING;
            connection->heard = now;
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            lose(connection);
        } else if (link_receive(&connection->link, &event, &message) &&
                   take(connection, &message, now)) {
            connection->heard = now;
            listener(context, &message);
        }
        enet_packet_destroy(event.packet);
    }
    const Micros limit =
        connection->state == CONNECTION_CALLING ? ANSWER_LIMIT : LINK_SILENCE_LIMIT;
    if (connection->state != CONNECTION_CLOSED && now - connection->heard > limit) {
        lose(connection);
    }
}
