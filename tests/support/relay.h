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

typedef struct {
    Conditions conditions; // may be changed at any time
    int64_t bytes[2];      // by way, as sent
    size_t largest;

    ENetSocket socket;
    ENetAddress own, ends[2]; // ends are by way: where it leads
    Random random;
    Micros line_free; // when the downward line has sent all that it was given
    Parcel *parcels;  // in order of arrival
} Relay;

Relay relay_make(Address server, Conditions conditions, int64_t seed);
void relay_release(Relay *relay);

void relay_update(Relay *relay, Micros now);

// Sends bytes of the caller's own as if the other end had.
void relay_inject(Relay *relay, Way way, Bytes bytes);
