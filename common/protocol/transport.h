// ENet, set up the way that both ends need it.
#pragma once

#include <enet/enet.h>

#include "protocol/address.h"
#include "protocol/message.h"

enum {
    MAX_DATAGRAM = 1200,      // bytes of UDP payload: small enough for tunnels and VPNs
    UNCONFIRMED_BYTES = 8192, // of reliable messages, on the way to one peer
};

// Close either kind with transport_close.
ENetHost *transport_listen(Address address, int32_t peers, int32_t peers_per_address,
                           Problem *problem);

// A host whose one peer is connecting to `server`.
ENetHost *transport_connect(Address server, Problem *problem);

// A host with no peer in use, for bare datagrams to `server`.
ENetHost *transport_open(Address server, Problem *problem);

// Sends what is queued first. Safe on NULL.
void transport_close(ENetHost *host);

// A host's intercept: keeps from ENet whatever is bare or could not be from the other side.
int transport_screen(ENetHost *host, ENetEvent *event);

// Call it on each peer when it connects, with its round trip known.
void transport_tune(ENetPeer *peer);

// Takes the next event without waiting, and spends some of `*allowance`, so that a flood cannot
// hold the caller for ever. A bare datagram is a packet with no peer, on CHANNEL_BARE, from
// host->receivedAddress. The caller destroys each packet.
bool transport_poll(ENetHost *host, ENetEvent *event, int32_t *allowance);

void transport_send_bare(ENetHost *host, Address to, const Message *message);

static inline Address address_from_enet(ENetAddress address) {
    return (Address){address.host, address.port};
}

static inline Bytes packet_bytes(const ENetPacket *packet) {
    return (Bytes){packet->data, packet->dataLength};
}
