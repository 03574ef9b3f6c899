// The server's short cut for the stream channel, which is nearly all of its traffic.
//
// ENet allocates three times for each packet, in or out, and makes a system call for each that it
// sends: a fifth of a busy server's work. An unsequenced packet needs none of its bookkeeping,
// since the link refuses repeats. So these read and write ENet's ten bytes themselves, on ENet's
// socket. The other end cannot tell.
#pragma once

#include "protocol/transport.h"

typedef struct Outbox Outbox;

// Release it with free().
Outbox *outbox_create(const ENetHost *host);

// Where to write a packet of `size` for the stream channel, which must fit a datagram.
uint8_t *outbox_add(Outbox *outbox, ENetPeer *peer, size_t size);

void outbox_flush(Outbox *outbox);

// For the host's intercept. True if the datagram is one stream packet from a connected peer, and
// nothing else. It is then in `event`, whose `packet` the caller provides and ENet's buffer backs.
bool express_receive(const ENetHost *host, ENetEvent *event);
