#include "support/relay.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct Parcel {
    Parcel *next;
    Micros arrives;
    Way way;
    size_t size;
    uint8_t bytes[];
};

Relay relay_make(Address server, Conditions conditions, int64_t seed) {
    Relay relay = {.conditions = conditions,
                   .socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM),
                   .own = {address_loopback(0).host, 0},
                   .ends[UP] = {server.host, server.port},
                   .random = random_seeded(seed)};
    enet_socket_bind(relay.socket, &relay.own);
    enet_socket_get_address(relay.socket, &relay.own);
    enet_socket_set_option(relay.socket, ENET_SOCKOPT_NONBLOCK, 1);
    return relay;
}

static void drop_first(Relay *relay) {
    Parcel *first = relay->parcels;
    relay->parcels = first->next;
    free(first);
}

void relay_release(Relay *relay) {
    while (relay->parcels != NULL) {
        drop_first(relay);
    }
    enet_socket_destroy(relay->socket);
}

// The generator's low bits repeat soon, so each draw comes from its high ones.
static int32_t draw(Relay *relay, int64_t bound) {
    return (int32_t)(random_below(&relay->random, INT32_MAX) * bound >> 31);
}

static void post(Relay *relay, Way way, Bytes bytes, Micros now) {
    const Conditions *conditions = &relay->conditions;
    if (way == DOWN && conditions->down_rate > 0) {
        relay->line_free =
            max64(relay->line_free, now) + (Micros)bytes.size * SECOND / conditions->down_rate;
        now = relay->line_free;
    }
    Parcel *parcel = allocate(1, sizeof *parcel + bytes.size);
    parcel->arrives =
        now + (conditions->round_trip - conditions->jitter) / 2 + draw(relay, conditions->jitter);
    parcel->way = way;
    parcel->size = bytes.size;
    memcpy(parcel->bytes, bytes.data, bytes.size);
    Parcel **place = &relay->parcels;
    while (*place != NULL && (*place)->arrives <= parcel->arrives) {
        place = &(*place)->next;
    }
    parcel->next = *place;
    *place = parcel;
}

static void collect(Relay *relay, Micros now) {
    uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetBuffer buffer = {.data = datagram, .dataLength = sizeof datagram};
    ENetAddress from;
    for (int size = 0; (size = enet_socket_receive(relay->socket, &from, &buffer, 1)) > 0;) {
        const Way way = from.port == relay->ends[UP].port ? DOWN : UP;
        const Bytes bytes = {datagram, (size_t)size};
        relay->ends[way == UP ? DOWN : UP] = from;
        relay->bytes[way] += size;
        relay->largest = bytes.size > relay->largest ? bytes.size : relay->largest;
        if (bytes.size <= MAX_DATAGRAM && draw(relay, 100) >= relay->conditions.loss) {
            post(relay, way, bytes, now);
            if (draw(relay, 100) < relay->conditions.duplication) {
                post(relay, way, bytes, now);
            }
        }
    }
}

void relay_inject(Relay *relay, Way way, Bytes bytes) {
    const ENetBuffer buffer = {.data = duplicate(bytes.data, bytes.size, 1),
                               .dataLength = bytes.size};
    enet_socket_send(relay->socket, &relay->ends[way], &buffer, 1);
    free(buffer.data);
}

void relay_update(Relay *relay, Micros now) {
    collect(relay, now);
    while (relay->parcels != NULL && relay->parcels->arrives <= now) {
        relay_inject(relay, relay->parcels->way,
                     (Bytes){relay->parcels->bytes, relay->parcels->size});
        drop_first(relay);
    }
}
