// The one link that takes a friend to a room: sheepdog://HOST:PORT/ROOM/FINGERPRINT
#pragma once

#include <stddef.h>

#include "protocol/gathering.h"
#include "protocol/identity.h"

enum { FINGERPRINT_LETTERS = 26, PLACE_CAPACITY = 264 };

// Names a server's key, in letters and digits that cannot be mistaken for each other.
typedef struct {
    char text[FINGERPRINT_LETTERS + 1]; // empty if it is not known
} Fingerprint;

typedef struct {
    char place[PLACE_CAPACITY];    // HOST or HOST:PORT, for address_resolve
    char room[ROOM_CODE_CAPACITY]; // empty for the default room
    Fingerprint fingerprint;
} Invite;

typedef struct {
    char text[PLACE_CAPACITY + 64];
} InviteText;

Fingerprint fingerprint_of(const uint8_t public_key[PUBLIC_KEY_SIZE]);

// Writes a letter for each of `count` bytes, from its low five bits, and then a NUL.
void spell_bytes(char *letters, const uint8_t *bytes, size_t count);

InviteText invite_text(const Invite *invite);

// Takes a plain HOST[:PORT] too. A link may be in any case, amid the other words of a message.
bool invite_parse(const char *text, Invite *invite, Problem *problem);
