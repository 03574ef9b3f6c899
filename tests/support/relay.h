// A bad link between one client and the server: a UDP socket on loopback that passes datagrams on
// late, twice or never, by a seed and a stepped clock.
#pragma once

#include "protocol/transport.h"
#include "sim/random.h"

typedef struct {
    Micros round_trip;
    Micros jitter;       // each datagram takes up to half of this more or less, so some overtake
    int32_t loss;        // percent, each way
    int32_t duplication; // percent

    int32_t down_rate; // bytes a second toward the client, behind an endless queue; 0 for any
} Conditions;

typedef enum { UP, DOWN } Way;

typedef struct Parcel Parcel;

enum { RELAY_MAPPINGS = 8 };

typedef struct {
    ENetAddress client;
    ENetSocket socket;
} Mapping;

typedef struct {
    Conditions conditions; // may be changed at any time
    int64_t bytes[2];      // by way, as sent
    size_t largest;

    // Like a router, it speaks to the server from a new port for each of the client's sockets.
    ENetSocket socket;
    ENetAddress own, server;
    Mapping mappings[RELAY_MAPPINGS]; // the latest few
    int32_t mapping_count;
    Random random;
    Micros line_free; // when the downward line has sent all that it was given
    Parcel *parcels;  // in order of arrival
} Relay;

Relay relay_make(Address server, Conditions conditions, int64_t seed);
void relay_release(Relay *relay);

void relay_update(Relay *relay, Micros now);

// As when a router restarts: the server now hears the client from another port.
void relay_change_address(Relay *relay);

// Sends bytes of the caller's own as if the other end had.
void relay_inject(Relay *relay, Way way, Bytes bytes);
