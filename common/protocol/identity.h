// The lasting key that a player or a server signs its handshakes with. There are no accounts.
#pragma once

#include <stdint.h>

#include "base/problem.h"

enum { PUBLIC_KEY_SIZE = 32, SIGNATURE_SIZE = 64 };

typedef struct {
    uint8_t public_key[PUBLIC_KEY_SIZE];
    uint8_t secret_key[64];
} Identity;

// One that is kept nowhere.
Identity identity_generate(void);

// Reads identity.key in `folder`, making both on first use. A damaged file is never overwritten.
bool identity_load(const char *folder, Identity *identity, Problem *problem);
