#include "protocol/express.h"

#include <string.h>

#include "base/memory.h"
#include "base/os.h"

typedef struct {
    enet_uint16 peer_and_session;
    ENetProtocolSendUnsequenced command;
} Envelope;
_Static_assert(sizeof(Envelope) == 10, "an envelope has no padding");

enum {
    UNSEQUENCED = ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED
};

struct Outbox {
    ENetSocket socket;
    size_t count, used;
    Datagram datagrams[MAX_DATAGRAMS_A_CALL];
    uint8_t bytes[MAX_DATAGRAMS_A_CALL * MAX_DATAGRAM];
};

Outbox *outbox_create(const ENetHost *host) {
    Outbox *outbox = allocate_uncleared(sizeof *outbox);
    outbox->socket = host->socket;
    outbox->count = outbox->used = 0;
    return outbox;
}

static enet_uint16 header_of(size_t peer_id, size_t session) {
    return ENET_HOST_TO_NET_16(
        (enet_uint16)(peer_id | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
}

static Envelope envelope_for(ENetPeer *peer, size_t size) {
    peer->outgoingUnsequencedGroup++;
    return (Envelope){header_of(peer->outgoingPeerID, peer->outgoingSessionID),
                      {{UNSEQUENCED, .channelID = CHANNEL_STREAM},
                       .unsequencedGroup = ENET_HOST_TO_NET_16(peer->outgoingUnsequencedGroup),
                       .dataLength = ENET_HOST_TO_NET_16((enet_uint16)size)}};
}

uint8_t *outbox_add(Outbox *outbox, ENetPeer *peer, size_t size) {
    if (outbox->count == MAX_DATAGRAMS_A_CALL) {
        outbox_flush(outbox);
    }
    const Envelope envelope = envelope_for(peer, size);
    uint8_t *bytes = memcpy(outbox->bytes + outbox->used, &envelope, sizeof envelope);
    outbox->datagrams[outbox->count++] =
        (Datagram){peer->address.host, peer->address.port, bytes, sizeof envelope + size};
    outbox->used += sizeof envelope + size;
    return bytes + sizeof envelope;
}

void outbox_flush(Outbox *outbox) {
    os_send_datagrams((int)outbox->socket, outbox->datagrams, outbox->count);
    outbox->count = outbox->used = 0;
}

// NULL unless ENet would take it as from that peer.
static ENetPeer *sender_of(const ENetHost *host, Envelope envelope) {
    const size_t id =
        ENET_NET_TO_HOST_16(envelope.peer_and_session) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    ENetPeer *peer = id < host->peerCount ? &host->peers[id] : NULL;
    const bool known = peer != NULL && peer->state == ENET_PEER_STATE_CONNECTED &&
                       peer->address.host == host->receivedAddress.host &&
                       peer->address.port == host->receivedAddress.port &&
                       envelope.peer_and_session == header_of(id, peer->incomingSessionID);
    return known ? peer : NULL;
}

bool express_receive(const ENetHost *host, ENetEvent *event) {
    Envelope envelope;
    if (host->receivedDataLength < sizeof envelope) {
        return false;
    }
    memcpy(&envelope, host->receivedData, sizeof envelope);
    const ENetProtocolSendUnsequenced command = envelope.command;
    const size_t size = host->receivedDataLength - sizeof envelope;
    event->peer = sender_of(host, envelope);
    event->channelID = command.header.channelID;
    *event->packet = (ENetPacket){.data = host->receivedData + sizeof envelope, .dataLength = size};
    return event->peer != NULL && command.header.command == UNSEQUENCED &&
           event->channelID == CHANNEL_STREAM && ENET_NET_TO_HOST_16(command.dataLength) == size &&
           size <= host->maximumPacketSize;
}
