// How a link gets its keys, and how each end proves who it is.
//
//   player  HELLO      its fresh session key
//   server  CHALLENGE  its fresh session key, and proof      (both ends now seal the link)
//   player  JOIN       its proof
//
// A proof signs both session keys and the server's identity, so it is of no use on another link.
#pragma once

#include "protocol/link.h"

typedef struct {
    uint8_t public_key[PUBLIC_KEY_SIZE], secret_key[32]; // for this session alone
    uint8_t transcript[32];
} Handshake;

// The player's part.
void handshake_send_hello(Handshake *handshake, Link *link);
bool handshake_take_challenge(Handshake *handshake, Link *link, const ChallengeMessage *challenge);
Proof handshake_prove(const Handshake *handshake, Side side, const Identity *identity);

// The server's part.
bool handshake_answer_hello(Handshake *handshake, Link *link, const HelloMessage *hello,
                            const Identity *identity);
bool handshake_verify(const Handshake *handshake, Side side, const Proof *proof);
