#include "support/relay.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/chance.h"

struct Parcel {
    Parcel *next;
    Micros arrives;
    Way way;
    int32_t mapping;
    size_t size;
    uint8_t bytes[];
};

static ENetSocket open_socket(ENetAddress *address) {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    *address = (ENetAddress){address_loopback(0).host, 0};
    enet_socket_bind(socket, address);
    enet_socket_get_address(socket, address);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    return socket;
}

Relay relay_make(Address server, Conditions conditions, int64_t seed) {
    Relay relay = {.conditions = conditions,
                   .server = {server.host, server.port},
                   .random = random_seeded(seed)};
    relay.socket = open_socket(&relay.own);
    return relay;
}

static int32_t live_mappings(const Relay *relay) {
    return min32(relay->mapping_count, RELAY_MAPPINGS);
}

static void reopen(Mapping *mapping) {
    const ENetSocket old = mapping->socket;
    mapping->socket = open_socket(&(ENetAddress){0});
    if (old != 0) {
        enet_socket_destroy(old);
    }
}

void relay_change_address(Relay *relay) {
    for (int32_t i = 0; i < live_mappings(relay); i++) {
        reopen(&relay->mappings[i]);
    }
}

static int32_t mapping_for(Relay *relay, ENetAddress client) {
    for (int32_t i = 0; i < live_mappings(relay); i++) {
        if (relay->mappings[i].client.port == client.port) {
            return i;
        }
    }
    const int32_t index = relay->mapping_count++ % RELAY_MAPPINGS;
    relay->mappings[index].client = client;
    reopen(&relay->mappings[index]);
    return index;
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
    for (int32_t i = 0; i < live_mappings(relay); i++) {
        enet_socket_destroy(relay->mappings[i].socket);
    }
    enet_socket_destroy(relay->socket);
}

static void post(Relay *relay, Way way, int32_t mapping, Bytes bytes, Micros now) {
    const Conditions *conditions = &relay->conditions;
    if (way == DOWN && conditions->down_rate > 0) {
        relay->line_free =
            max64(relay->line_free, now) + (Micros)bytes.size * SECOND / conditions->down_rate;
        now = relay->line_free;
    }
    Parcel *parcel = allocate(1, sizeof *parcel + bytes.size);
    parcel->arrives = now + (conditions->round_trip - conditions->jitter) / 2 +
                      chance_below(&relay->random, conditions->jitter);
    parcel->way = way;
    parcel->mapping = mapping;
    parcel->size = bytes.size;
    memcpy(parcel->bytes, bytes.data, bytes.size);
    Parcel **place = &relay->parcels;
    while (*place != NULL && (*place)->arrives <= parcel->arrives) {
        place = &(*place)->next;
    }
    parcel->next = *place;
    *place = parcel;
}

// From the server's side of one mapping, or with UP from all of the client's sockets.
static void collect(Relay *relay, Way way, int32_t mapping, Micros now) {
    const ENetSocket socket = way == UP ? relay->socket : relay->mappings[mapping].socket;
    uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetBuffer buffer = {.data = datagram, .dataLength = sizeof datagram};
    ENetAddress from;
    for (int size = 0; (size = enet_socket_receive(socket, &from, &buffer, 1)) > 0;) {
        const Bytes bytes = {datagram, (size_t)size};
        mapping = way == UP ? mapping_for(relay, from) : mapping;
        relay->bytes[way] += size;
        relay->largest = bytes.size > relay->largest ? bytes.size : relay->largest;
        if (bytes.size <= MAX_DATAGRAM &&
            chance_below(&relay->random, 100) >= relay->conditions.loss) {
            post(relay, way, mapping, bytes, now);
            if (chance_below(&relay->random, 100) < relay->conditions.duplication) {
                post(relay, way, mapping, bytes, now);
            }
        }
    }
}

static void deliver(const Relay *relay, Way way, const Mapping *mapping, Bytes bytes) {
    const ENetBuffer buffer = {.data = duplicate(bytes.data, bytes.size, 1),
                               .dataLength = bytes.size};
    enet_socket_send(way == UP ? mapping->socket : relay->socket,
                     way == UP ? &relay->server : &mapping->client, &buffer, 1);
    free(buffer.data);
}

void relay_inject(Relay *relay, Way way, Bytes bytes) {
    deliver(relay, way, &relay->mappings[(relay->mapping_count - 1) % RELAY_MAPPINGS], bytes);
}

void relay_update(Relay *relay, Micros now) {
    collect(relay, UP, 0, now);
    for (int32_t i = 0; i < live_mappings(relay); i++) {
        collect(relay, DOWN, i, now);
    }
    for (const Parcel *next = relay->parcels; next != NULL && next->arrives <= now;
         next = relay->parcels) {
        deliver(relay, next->way, &relay->mappings[next->mapping],
                (Bytes){next->bytes, next->size});
        drop_first(relay);
    }
}
