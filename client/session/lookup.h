// Finds a server's address on another thread, because a name server can take many seconds.
#pragma once

#include "protocol/address.h"

typedef enum { LOOKUP_WAITING, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

typedef struct Lookup Lookup;

// NULL if no thread can be started.
Lookup *lookup_start(const char *text, Problem *problem);

// Once the wait is over, sets either the address or the problem.
LookupState lookup_poll(const Lookup *lookup, Address *address, Problem *problem);

// Never waits: a lookup that is still going cleans up after itself. Safe on NULL.
void lookup_abandon(Lookup *lookup);
