// Messages to and from one ENet peer: plain until the handshake has made keys, then encrypted.
//
//   low 16 bits of the counter | ChaCha20 of the message | Poly1305 tag
//
// Each channel and direction counts its own messages, and the count is the nonce. A message opens
// only under a count above the last one taken, so nothing can be replayed.
#pragma once

#include "protocol/express.h"

enum { LINK_KEY_SIZE = 32, LINK_OVERHEAD = 2 + 16 };

// Either end gives up on the other after this long without a word.
#define LINK_SILENCE_LIMIT (15 * SECOND)

typedef struct {
    ENetPeer *peer;
    Side side; // of this end
    bool sealed;
    uint8_t send_key[LINK_KEY_SIZE], receive_key[LINK_KEY_SIZE];
    uint64_t sent[CHANNEL_COUNT], received[CHANNEL_COUNT];

    // The server's end alone.
    Outbox *outbox;
    // About the memory that unconfirmed messages hold. ENet counts it down, so reset the peer
    // before the link goes.
    size_t backlog;
} Link;

// Queues it for the next flush of the host, or if it is a snapshot of the outbox.
void link_send(Link *link, const Message *message);

// False for anything forged, replayed, overtaken or malformed. It decrypts the event's packet in
// place, and the message points into it.
bool link_receive(Link *link, const ENetEvent *event, Message *message);
