// Where a server is, as people type it: HOST or HOST:PORT.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

enum { DEFAULT_PORT = 7433 };

typedef struct {
    uint32_t host; // IPv4, in network byte order
    uint16_t port;
} Address;

typedef struct {
    char text[24];
} AddressText;

// Checks its form, and looks nothing up.
bool address_split(const char *text, char *host, size_t capacity, uint16_t *port, Problem *problem);

// Looking up a name blocks, so a window calls this on another thread.
bool address_resolve(const char *text, Address *address, Problem *problem);

Address address_loopback(uint16_t port);

// "127.0.0.1:7433"
AddressText address_text(Address address);
