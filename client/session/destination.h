// Where a player is going, with all that it takes to get in.
#pragma once

#include "protocol/invite.h"

typedef struct {
    Invite invite; // with no fingerprint, any key is taken
    char password[PASSWORD_CAPACITY];
    WishKind wish;
    bool listed; // a new room is public
} Destination;
