// Asking servers how they are, without joining them.
#pragma once

#include "protocol/transport.h"

enum { MAX_FOUND_SERVERS = 16 };

typedef struct {
    Address address;
    StatusMessage status;
} FoundServer;

// Asks one address, which may be a broadcast one, over and over, and gathers who answers.
typedef struct {
    ENetHost *host;
    Address target;
    Micros asked;
    int32_t count;
    FoundServer found[MAX_FOUND_SERVERS];
    Micros heard[MAX_FOUND_SERVERS];
} Search;

// Every server on the local network that uses the default port.
static inline Address address_local_network(void) {
    return (Address){ENET_HOST_BROADCAST, DEFAULT_PORT};
}

bool search_open(Search *search, Address target, Problem *problem);

// Safe on a zeroed or closed search.
void search_close(Search *search);

// Never waits. A server that has stopped answering drops off the list.
void search_update(Search *search, Micros now);

// Blocks for up to two seconds.
bool status_ask(Address server, StatusMessage *status, Problem *problem);

// What to tell someone whose server has said nothing at all. Always false, like FAIL.
bool report_no_answer(Address server, Problem *problem);
