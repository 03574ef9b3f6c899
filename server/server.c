#include "server/server.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "server/log.h"
#include "server/room.h"

enum {
    SPARE_PEERS = 64, // for connections that are still shaking hands, or being turned away
    READS_AN_UPDATE = 8192,
    MAX_BACKLOG = 256, // reliable messages that a player has not taken
};
#define SWEEP_INTERVAL (250 * MILLISECOND)

struct Server {
    ServerSettings settings;
    ENetHost *host;
    Venue *venue;
    Room *room;
    int32_t playing;
    bool connected; // some peer is, or is on its way
    Micros next_sweep;
};

ServerSettings server_settings(const Level *level) {
    return (ServerSettings){.address = address_loopback(0),
                            .identity = identity_generate(),
                            .level = level,
                            .max_players = 1024,
                            .max_per_address = 40};
}

Server *server_create(const ServerSettings *settings, Problem *problem) {
    Server *server = allocate(1, sizeof *server);
    server->settings = *settings;
    server->venue = venue_create(settings->level);
    const RoomSettings room = {server->venue, settings->seeded, settings->seed, settings->bots,
                               settings->log};
    server->room = room_create(&room, problem);
    if (server->room != NULL) {
        server->host = transport_listen(settings->address, settings->max_players + SPARE_PEERS,
                                        settings->max_per_address + SPARE_PEERS / 4, problem);
    }
    if (server->host == NULL) {
        server_destroy(server);
        return NULL;
    }
    log_line(settings->log, "listening on %s (UDP)", address_text(server_address(server)).text);
    return server;
}

void server_destroy(Server *server) {
    if (server == NULL) {
        return;
    }
    for (size_t i = 0; server->host != NULL && i < server->host->peerCount; i++) {
        Player *player = server->host->peers[i].data;
        if (player != NULL) {
            player_send_away(player, "The server has stopped.", 0);
            player_destroy(player);
        }
    }
    transport_close(server->host);
    room_destroy(server->room);
    venue_destroy(server->venue);
    free(server);
}

Address server_address(const Server *server) {
    return address_from_enet(server->host->address);
}

const Room *server_room(const Server *server) {
    return server->room;
}

static void refuse(Server *server, Player *player, const Problem *reason, Micros now) {
    log_line(server->settings.log, "refused %s: %s", address_text(player_address(player)).text,
             reason->text);
    player_send_away(player, reason->text, now);
}

static void greet(Server *server, const ENetEvent *event, Micros now) {
    Player *player = player_create(event->peer, now);
    if (event->data != PROTOCOL_VERSION) {
        Problem reason;
        problem_set(&reason,
                    "The server runs Sheepdog " SHEEPDOG_VERSION " with protocol %d, and your "
                    "game has protocol %u. %s",
                    PROTOCOL_VERSION, event->data,
                    event->data < PROTOCOL_VERSION
                        ? "Your game is older: update it."
                        : "The server is older: ask its host to update it.");
        refuse(server, player, &reason, now);
    }
}

static int32_t playing_from(const Server *server, uint32_t host) {
    int32_t count = 0;
    for (size_t i = 0; i < server->host->peerCount; i++) {
        const Player *player = server->host->peers[i].data;
        count += player != NULL && player->stage == PLAYING && player_address(player).host == host;
    }
    return count;
}

static bool seat(Server *server, Player *player, Micros now, Problem *reason) {
    const ServerSettings *settings = &server->settings;
    if (playing_from(server, player_address(player).host) >= settings->max_per_address) {
        return FAIL(reason,
                    "The server takes %d players from one address, and yours has that many. Ask "
                    "its host to raise --max-per-address.",
                    settings->max_per_address);
    }
    return (server->playing < settings->max_players && room_admit(server->room, player, now)) ||
           FAIL(reason, "The server is full, with %d playing. Try again when someone has left.",
                server->playing);
}

static void join(Server *server, Player *player, const JoinMessage *message, Micros now) {
    Problem reason;
    snprintf(player->name, NAME_CAPACITY, "%s", message->name[0] != '\0' ? message->name : "Dog");
    if (!seat(server, player, now, &reason)) {
        refuse(server, player, &reason, now);
        return;
    }
    player->stage = PLAYING;
    player->deadline = now + LINK_SILENCE_LIMIT;
    server->playing++;
    log_line(server->settings.log, "\"%s\" joined from %s", player->name,
             address_text(player_address(player)).text);
}

static void hear(Server *server, Player *player, const Message *message, Micros now) {
    if (player->stage == AWAITING_HELLO && message->type == MESSAGE_HELLO) {
        const bool answered = handshake_answer_hello(&player->handshake, &player->link,
                                                     &message->hello, &server->settings.identity);
        player->stage = answered ? AWAITING_JOIN : LEAVING;
    } else if (player->stage == AWAITING_JOIN && message->type == MESSAGE_JOIN) {
        player->stage = LEAVING;
        if (handshake_verify(&player->handshake, SIDE_PLAYER, &message->join.proof)) {
            join(server, player, &message->join, now);
        }
    } else if (player->stage == PLAYING && message->type == MESSAGE_INPUT) {
        player->deadline = now + LINK_SILENCE_LIMIT;
        room_take_input(server->room, player, &message->input, now);
    } else if (player->stage == PLAYING && message->type == MESSAGE_VIEW) {
        player->feed.view_width = message->view.width;
    }
}

static void forget(Server *server, Player *player, const char *how) {
    if (player->stage == PLAYING) {
        room_dismiss(server->room, player);
        server->playing--;
        log_line(server->settings.log, "\"%s\" %s", player->name, how);
    }
    player_destroy(player);
}

static void answer_status(Server *server, const ENetPacket *packet) {
    Message query;
    if (message_read(packet_bytes(packet), SIDE_PLAYER, CHANNEL_BARE, &query)) {
        const Message status = {MESSAGE_STATUS,
                                .status = {SHEEPDOG_VERSION, PROTOCOL_VERSION, server->playing, 1}};
        transport_send_bare(server->host, address_from_enet(server->host->receivedAddress),
                            &status);
    }
}

static void handle(Server *server, const ENetEvent *event, Micros now) {
    Player *player = event->peer != NULL ? event->peer->data : NULL;
    Message message;
    if (event->peer == NULL) {
        answer_status(server, event->packet);
    } else if (event->type == ENET_EVENT_TYPE_CONNECT) {
        greet(server, event, now);
    } else if (player != NULL && event->type == ENET_EVENT_TYPE_DISCONNECT) {
        forget(server, player, "left");
    } else if (player != NULL && link_receive(&player->link, event, &message)) {
        hear(server, player, &message, now);
    }
    enet_packet_destroy(event->packet);
}

// ENet never gives back the room that a half-received packet took, so a peer that has used most
// of it up would soon hear nothing.
static bool is_clogged(ENetPeer *peer) {
    return peer->totalWaitingData > peer->host->maximumWaitingData / 2 ||
           enet_list_size(&peer->outgoingCommands) > MAX_BACKLOG;
}

// Drops whoever has gone quiet, and frees the slots of connections that were never completed.
static void sweep(Server *server, Micros now) {
    enum { HALF_OPEN_MS = 3000 };
    server->connected = false;
    for (size_t i = 0; i < server->host->peerCount; i++) {
        ENetPeer *peer = &server->host->peers[i];
        Player *player = peer->data;
        if (player != NULL && (now >= player->deadline || is_clogged(peer))) {
            forget(server, player, "timed out");
            enet_peer_disconnect_now(peer, 0);
        } else if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_timeout(peer, 0, HALF_OPEN_MS, HALF_OPEN_MS);
        }
        server->connected |= peer->state != ENET_PEER_STATE_DISCONNECTED;
    }
    server->next_sweep = now + SWEEP_INTERVAL;
}

void server_update(Server *server, Micros now) {
    const enet_uint32 heard = server->host->totalReceivedPackets;
    ENetEvent event;
    for (int32_t allowance = READS_AN_UPDATE; transport_poll(server->host, &event, &allowance);) {
        handle(server, &event, now);
    }
    server->connected |= server->host->totalReceivedPackets != heard;
    if (server->connected && now >= server->next_sweep) {
        sweep(server, now);
    }
    room_update(server->room, now);
    enet_host_flush(server->host);
}

bool server_wait(const Server *server, int stop, Micros longest) {
    Micros due = server->connected ? server->next_sweep : INT64_MAX;
    if (server->room->manned != 0) {
        due = min64(due, room_due(server->room));
    }
    Micros timeout = due == INT64_MAX ? -1 : max64(due - os_now(), 0);
    if (longest >= 0 && (timeout < 0 || longest < timeout)) {
        timeout = longest;
    }
    return os_wait(server->host->socket, stop, timeout);
}
