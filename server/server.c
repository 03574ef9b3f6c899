#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/hub.h"
#include "server/log.h"

enum {
    SPARE_PEERS = 96, // for connections that are still shaking hands, or being turned away
    SPARE_PEERS_AN_ADDRESS = 16,
    READS_AN_UPDATE = 4096,
    BUSY_PLAYERS = 12, // with more, the socket is read on the rooms' grid and not as packets come
};
#define SWEEP_INTERVAL (250 * MILLISECOND)
#define HALF_OPEN_LIMIT (2 * SECOND)
#define WORKER_POLL (2 * MILLISECOND)

static const Rate packets = {10 * MILLISECOND, 200};
static const Rate status_queries = {100 * MILLISECOND, 40};

ServerSettings server_settings(const Level *level) {
    return (ServerSettings){.address = address_loopback(0),
                            .identity = identity_generate(),
                            .name = "Sheepdog server",
                            .level = level,
                            .level_name = "field",
                            .max_players = 1024,
                            .max_per_address = 40,
                            .max_rooms = 300,
                            .max_sheep = 100000};
}

static bool open_default_room(Server *server, const ServerSettings *settings, Problem *problem) {
    server->library.standard =
        venue_create(settings->level_name, settings->level, settings->seed, problem);
    if (server->library.standard == NULL) {
        return false;
    }
    Room *room = directory_open(&server->directory, (RoomSettings){.style = settings->style,
                                                                   .listed = true,
                                                                   .seeded = settings->seeded,
                                                                   .seed = settings->seed,
                                                                   .bots = settings->bots,
                                                                   .log = settings->log});
    room_set_level(room, server->library.standard, false);
    return true;
}

static void hear(Server *server, Player *player, const ENetEvent *event) {
    Message message;
    if (!bucket_take(&player->packet_bucket, packets, server->now) ||
        !link_receive(&player->link, event, &message)) {
        return;
    }
    if (player->stage != PLAYING) {
        door_hear(server, player, &message);
    } else if (message.type == MESSAGE_INPUT) {
        player->heard = server->now;
        room_take_input(player->room, player, &message.input, server->now);
    } else if (message.type == MESSAGE_REQUEST) {
        take_request(server, player, &message.request);
    }
}

static int intercept(ENetHost *host, ENetEvent *event) {
    ENetEvent input = {.packet = &(ENetPacket){0}};
    if (express_receive(host, &input) && input.peer->data != NULL) {
        Player *player = input.peer->data;
        hear(player->server, player, &input);
        return 1;
    }
    return transport_screen(host, event);
}

Server *server_create(const ServerSettings *settings, Problem *problem) {
    Server *server = allocate(1, sizeof *server);
    server->settings = *settings;
    TEXT_COPY(server->name, settings->name);
    if (settings->password != NULL) {
        door_lock(server, settings->password);
    }
    throttle_start(&server->throttle);
    server->worker = worker_create();
    server->library.worker = server->worker;
    server->library.log = settings->log;
    server->archive = (Archive){.frank = !settings->dedicated,
                                .log = settings->log,
                                .directory = &server->directory,
                                .worker = server->worker};
    if (settings->data_dir != NULL) {
        server->archive.folder = path_format("%s", settings->data_dir);
        server->library.folder = path_format("%s/levels", settings->data_dir);
    }
    archive_open(&server->archive);
    server->directory = directory_make(&settings->identity, settings->max_rooms);
    if (open_default_room(server, settings, problem)) {
        server->host =
            transport_listen(settings->address, settings->max_players + SPARE_PEERS,
                             settings->max_per_address + SPARE_PEERS_AN_ADDRESS, problem);
    }
    if (server->host == NULL) {
        server_destroy(server);
        return NULL;
    }
    server->host->intercept = intercept;
    server->outbox = outbox_create(server->host);
    server->half_open_since = allocate(server->host->peerCount, sizeof(Micros));
    return server;
}

static void say_goodbye(Server *server) {
    const bool dedicated = server->settings.dedicated;
    for (size_t i = 0; i < server->host->peerCount; i++) {
        Player *player = server->host->peers[i].data;
        if (player != NULL) {
            player_send_away(player, dedicated ? ENDING_RESTART : ENDING_OTHER,
                             dedicated ? "The server has stopped."
                                       : "The host has closed the game.",
                             server->now);
        }
    }
    enet_host_flush(server->host);
}

void server_destroy(Server *server) {
    if (server == NULL) {
        return;
    }
    if (server->host != NULL) {
        say_goodbye(server);
    }
    // Finishing a job may speak to a room, so the players must outlast the worker's load.
    server->library.closing = true;
    worker_drain(server->worker);
    for (size_t i = 0; server->host != NULL && i < server->host->peerCount; i++) {
        if (server->host->peers[i].data != NULL) {
            player_destroy(server->host->peers[i].data);
        }
    }
    transport_close(server->host);
    archive_close(&server->archive, server->settings.dedicated ? SECOND : 20 * SECOND);
    worker_destroy(server->worker);
    directory_release(&server->directory);
    library_release(&server->library);
    free(server->outbox);
    free(server->half_open_since);
    free(server);
}

Address server_address(const Server *server) {
    return address_from_enet(server->host->address);
}

const Room *server_room(const Server *server, const char *code) {
    return directory_find(&server->directory, code);
}

static void answer_status(Server *server, const ENetPacket *packet) {
    const Address asker = address_from_enet(server->host->receivedAddress);
    Message message;
    if (message_read(packet_bytes(packet), SIDE_PLAYER, CHANNEL_BARE, &message) &&
        bucket_take(throttle_bucket(&server->throttle, LIMIT_STATUS, asker.host), status_queries,
                    server->now)) {
        message = (Message){MESSAGE_STATUS,
                            .status = {SHEEPDOG_VERSION, PROTOCOL_VERSION, server->playing,
                                       server->directory.count, .locked = server->locked}};
        TEXT_COPY(message.status.name, server->name);
        transport_send_bare(server->host, asker, &message);
    }
}

// ENet goes through all of its slots several times an update, so it is shown only those up to the
// last one in use, and the spares.
static void open_slots(Server *server, size_t in_use) {
    const size_t most = (size_t)server->settings.max_players;
    server->host->peerCount = (in_use < most ? in_use : most) + SPARE_PEERS;
}

static void handle(Server *server, const ENetEvent *event) {
    Player *player = event->peer != NULL ? event->peer->data : NULL;
    if (event->peer == NULL) {
        answer_status(server, event->packet);
    } else if (event->type == ENET_EVENT_TYPE_CONNECT) {
        server->half_open_since[event->peer->incomingPeerID] = 0;
        if (event->peer->incomingPeerID + (size_t)SPARE_PEERS >= server->host->peerCount) {
            open_slots(server, event->peer->incomingPeerID + 1U);
        }
        door_greet(server, event);
    } else if (player != NULL && event->type == ENET_EVENT_TYPE_DISCONNECT) {
        const bool leaving = event->data == DISCONNECT_LEAVING;
        door_see_out(server, player, !leaving, leaving ? "left" : "dropped out of");
        player_destroy(player);
    } else if (player != NULL) {
        hear(server, player, event);
    }
    enet_packet_destroy(event->packet);
}

// Its address is unproven, so ENet must not send its answer again: a game asks again instead.
static void watch_half_open(Server *server, ENetPeer *peer) {
    Micros *since = &server->half_open_since[peer->incomingPeerID];
    *since = *since != 0 ? *since : server->now;
    peer->nextTimeout = server->host->serviceTime + 60000;
    if (server->now - *since >= HALF_OPEN_LIMIT) {
        enet_peer_reset(peer);
        *since = 0;
    }
}

static void sweep(Server *server) {
    size_t in_use = 0;
    for (size_t i = 0; i < server->host->peerCount; i++) {
        ENetPeer *peer = &server->host->peers[i];
        Player *player = peer->data;
        const Room *room = player != NULL && player->stage == PLAYING ? player->room : NULL;
        if (player != NULL && (player_is_lost(player, server->now) ||
                               (room != NULL && room_is_adrift(room, server->now)))) {
            door_see_out(server, player, room != NULL && room->step < MAX_STEP / 2, "timed out of");
            enet_peer_disconnect_now(peer, 0);
            player_destroy(player);
        } else if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            watch_half_open(server, peer);
        } else {
            server->half_open_since[i] = 0;
        }
        in_use = peer->state != ENET_PEER_STATE_DISCONNECTED ? i + 1 : in_use;
    }
    open_slots(server, in_use);
    server->connected = in_use > 0;
    for (int32_t i = 0; i < server->directory.count; i++) {
        Room *room = server->directory.rooms[i];
        room_sweep(room, server->now);
        server->connected |= room->awake || roster_people(&room->roster) > 0;
    }
    directory_tidy(&server->directory);
    library_tidy(&server->library);
    server->next_sweep = server->now + SWEEP_INTERVAL;
}

static void update_rooms(Server *server) {
    Directory *directory = &server->directory;
    for (int32_t i = 0; i < directory->count; i++) {
        Room *room = directory->rooms[i];
        if (!room->awake || server->now < room_due(room)) {
            continue;
        }
        const Micros lateness = server->now - room_due(room) - SECOND / TICKS_PER_SECOND;
        const int32_t step = room->step;
        if (room_update(room, server->now)) {
            archive_judge(&server->archive, room);
        }
        directory->punctuality.steps += room->step - step;
        directory->punctuality.late_steps +=
            lateness > 0 && room->step > step ? 1 + lateness / STEP_TIME : 0;
    }
}

void server_update(Server *server, Micros now) {
    const enet_uint32 heard = server->host->totalReceivedPackets;
    server->now = now;
    ENetEvent event;
    for (int32_t allowance = READS_AN_UPDATE; transport_poll(server->host, &event, &allowance);) {
        handle(server, &event);
    }
    worker_collect(server->worker);
    worker_collect(server->archive.slow_worker);
    server->connected |= server->host->totalReceivedPackets != heard;
    if (server->connected && now >= server->next_sweep) {
        sweep(server);
    }
    update_rooms(server);
    enet_host_flush(server->host); // first, since a snapshot is no use before the news of its round
    outbox_flush(server->outbox);
}

void server_settle(Server *server) {
    worker_drain(server->worker);
    worker_drain(server->archive.slow_worker);
}

ServerWait server_next_wait(const Server *server) {
    const Micros now = os_now();
    if (server->playing > BUSY_PLAYERS) {
        return (ServerWait){-1, max64(server->now - server->now % STEP_GRID + STEP_GRID - now, 0)};
    }
    Micros due = server->connected || worker_load(server->archive.slow_worker) > 0
                     ? server->now + SWEEP_INTERVAL
                     : INT64_MAX;
    if (worker_load(server->worker) > 0) {
        due = now + WORKER_POLL;
    }
    for (int32_t i = 0; i < server->directory.count; i++) {
        const Room *room = server->directory.rooms[i];
        due = room->awake ? min64(due, room_due(room)) : due;
    }
    return (ServerWait){server->host->socket, due == INT64_MAX ? -1 : max64(due - now, 0)};
}
