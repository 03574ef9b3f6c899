#include "protocol/transport.h"

#include <errno.h>
#include <string.h>

enum {
    SHORTEST_PLAYER_PACKET = 16,
    MAX_PLAYER_PACKET = 2048,
    MAX_SERVER_PACKET = MAX_PACKED_LEVEL + 1024,
    WAITING_PACKETS = 8, // of the largest size, half received, for each peer
    SERVER_SOCKET_BUFFER = 4 << 20,
    PING_INTERVAL_MS = 5000, // the stream shows that a peer is alive; pings only cost bytes
    TIMEOUT_MS = 60000,      // both ends keep shorter deadlines of their own
    LEAST_VARIANCE_MS = 8,   // a game answers only once a frame
};

// No ENet datagram begins this way, since it would name the last peer and claim compression.
static const uint8_t bare_mark[] = {0xFF, 0xFF, 'S', 'D'};

static int catch_bare(ENetHost *host, ENetEvent *event) {
    if (host->receivedDataLength < sizeof bare_mark ||
        memcmp(host->receivedData, bare_mark, sizeof bare_mark) != 0) {
        return 0;
    }
    *event =
        (ENetEvent){.type = ENET_EVENT_TYPE_RECEIVE,
                    .channelID = CHANNEL_BARE,
                    .packet = enet_packet_create(host->receivedData + sizeof bare_mark,
                                                 host->receivedDataLength - sizeof bare_mark, 0)};
    return 1;
}

// How many bytes follow an ENet command; -1 if the other end never sends such a one.
//
// ENet sets aside up to 128 KiB for a fragment but counts only the length that it claims, and
// counts nothing for an empty packet. Only a level is long enough to come in fragments.
static int32_t carried_length(const ENetProtocol *command, Side sender) {
    const int32_t shortest = sender == SIDE_PLAYER ? SHORTEST_PLAYER_PACKET : 3;
    const ENetProtocolSendFragment *fragment = &command->sendFragment;
    int32_t length = 0;
    switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        length = ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
        return length >= shortest ? length : -1;
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        length = ENET_NET_TO_HOST_16(command->sendUnsequenced.dataLength);
        return length >= shortest ? length : -1;
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        length = ENET_NET_TO_HOST_16(fragment->dataLength);
        return sender == SIDE_SERVER &&
                       ENET_NET_TO_HOST_32(fragment->fragmentCount) <=
                           ENET_NET_TO_HOST_32(fragment->totalLength) / (MAX_DATAGRAM / 4)
                   ? length
                   : -1;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        return -1;
    default:
        return 0;
    }
}

static bool could_be_from(Side sender, const uint8_t *datagram, size_t size) {
    const bool timed = size > 0 && (datagram[0] << 8 & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    for (size_t at = timed ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
         at < size;) {
        ENetProtocol command = {0};
        memcpy(&command, datagram + at, size - at < sizeof command ? size - at : sizeof command);
        const enet_uint8 kind = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
        const int32_t length = carried_length(&command, sender);
        if (kind == ENET_PROTOCOL_COMMAND_NONE || kind >= ENET_PROTOCOL_COMMAND_COUNT ||
            length < 0) {
            return false;
        }
        at += enet_protocol_command_size(kind) + (size_t)length;
    }
    return true;
}

int transport_screen(ENetHost *host, ENetEvent *event) {
    const Side sender = host->peerCount > 1 ? SIDE_PLAYER : SIDE_SERVER;
    return catch_bare(host, event) != 0 ||
           !could_be_from(sender, host->receivedData, host->receivedDataLength);
}

static bool cannot_bind(Address address, Problem *problem) {
    const int cause = errno;
    const char *advice = "";
    if (cause == EADDRINUSE) {
        advice = " Stop the program that has it, or choose another with --port.";
    } else if (cause == EADDRNOTAVAIL) {
        advice = " Give --bind an address of this machine, or leave it out.";
    }
    return FAIL(problem, "Cannot use UDP port %s: %s.%s", address_text(address).text,
                strerror(cause), advice);
}

static ENetHost *create_host(Address address, int32_t peers, size_t largest_packet,
                             Problem *problem) {
    enet_initialize();
    ENetHost *host = enet_host_create(&(ENetAddress){address.host, address.port}, (size_t)peers,
                                      CHANNEL_COUNT, 0, 0);
    if (host == NULL) {
        cannot_bind(address, problem);
        enet_deinitialize();
        return NULL;
    }
    host->intercept = transport_screen;
    host->maximumPacketSize = largest_packet;
    host->maximumWaitingData = WAITING_PACKETS * largest_packet;
    host->mtu = MAX_DATAGRAM;
    for (int32_t i = 0; i < peers; i++) {
        host->peers[i].mtu = MAX_DATAGRAM;
    }
    return host;
}

ENetHost *transport_listen(Address address, int32_t peers, int32_t peers_per_address,
                           Problem *problem) {
    ENetHost *host = create_host(address, peers, MAX_PLAYER_PACKET, problem);
    if (host != NULL) {
        host->duplicatePeers = (size_t)peers_per_address;
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SERVER_SOCKET_BUFFER);
        enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SERVER_SOCKET_BUFFER);
    }
    return host;
}

ENetHost *transport_open(Address server, Problem *problem) {
    // A game that plays on its own machine opens nothing to the network.
    const Address loopback = address_loopback(0);
    const Address local = server.host == loopback.host ? loopback : (Address){ENET_HOST_ANY, 0};
    return create_host(local, 1, MAX_SERVER_PACKET, problem);
}

ENetHost *transport_connect(Address server, Problem *problem) {
    ENetHost *host = transport_open(server, problem);
    if (host != NULL) {
        enet_host_connect(host, &(ENetAddress){server.host, server.port}, CHANNEL_COUNT,
                          PROTOCOL_VERSION);
    }
    return host;
}

void transport_close(ENetHost *host) {
    if (host != NULL) {
        enet_host_flush(host);
        enet_host_destroy(host);
        enet_deinitialize();
    }
}

void transport_tune(ENetPeer *peer) {
    // Left alone, the throttle throws snapshots away whenever the round trip varies.
    peer->packetThrottleDeceleration = 0;
    peer->mtu = (enet_uint32)min64(peer->mtu, MAX_DATAGRAM);
    // A whole level at once would queue on a slow line for so long that ENet sent it all again.
    peer->windowSize = UNCONFIRMED_BYTES;
    // ENet would wait three round trips to resend a lost step of the handshake.
    peer->roundTripTimeVariance = peer->roundTripTime / 16 + LEAST_VARIANCE_MS;
    peer->lastReceiveTime = peer->host->serviceTime; // or the first answer starts its sums afresh
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
    enet_peer_timeout(peer, 0, TIMEOUT_MS, TIMEOUT_MS);
}

bool transport_poll(ENetHost *host, ENetEvent *event, int32_t *allowance) {
    // One call reads at most 256 datagrams. It stops early at a bare one, a connect or a
    // disconnect, and fails on one that is too large. Each goes through every peer twice, so none
    // is wasted.
    enum { DATAGRAMS_A_CALL = 256 };
    bool found = enet_host_check_events(host, event) > 0;
    while (!found && *allowance > 0) {
        const enet_uint32 before = host->totalReceivedPackets;
        // Or ENet writes to every peer when one comes or goes, which undoes transport_tune.
        host->recalculateBandwidthLimits = 0;
        const int result = enet_host_service(host, event, 0);
        const int32_t read = (int32_t)(host->totalReceivedPackets - before);
        found = result > 0;
        const bool drained =
            result >= 0 && read < DATAGRAMS_A_CALL &&
            (!found || (event->type == ENET_EVENT_TYPE_RECEIVE && event->peer != NULL));
        *allowance = drained ? 0 : *allowance - 1 - read;
    }
    return found;
}

void transport_send_bare(ENetHost *host, Address to, const Message *message) {
    uint8_t datagram[MAX_DATAGRAM];
    memcpy(datagram, bare_mark, sizeof bare_mark);
    const ENetBuffer buffer = {.data = datagram,
                               .dataLength = sizeof bare_mark +
                                             message_write(message, datagram + sizeof bare_mark)};
    enet_socket_send(host->socket, &(ENetAddress){to.host, to.port}, &buffer, 1);
}
