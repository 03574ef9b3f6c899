// Where a player is going, with all that it takes to get in.
#pragma once

#include "input/intent.h"
#include "protocol/invite.h"

// Seat 0 is taken for as long as a session lasts. The others are for guests at the same window.
enum { MAX_SEATS = 4 };

typedef struct {
    Invite invite; // with no fingerprint, any key is taken
    char password[PASSWORD_CAPACITY];
    WishKind wish;
    bool listed;              // a new room is public
    Source guests[MAX_SEATS]; // what each seat's guest plays with; SOURCE_KEYS where there is none
} Destination;
