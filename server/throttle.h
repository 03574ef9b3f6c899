// Rate limits. Each bucket is one time: when it will be full again.
#pragma once

#include <stdbool.h>

#include "base/micros.h"

typedef struct {
    Micros interval; // between uses, in the long run
    int32_t burst;
} Rate;

bool bucket_has(Micros bucket, Rate rate, Micros now);
bool bucket_take(Micros *bucket, Rate rate, Micros now);

typedef enum { LIMIT_STATUS, LIMIT_HANDSHAKES, LIMIT_WRONG_TRIES, ADDRESS_LIMITS } AddressLimit;

enum { THROTTLE_SLOTS = 2048 };

// Buckets by address, in constant memory: now and then two addresses share one, and since the hash
// is keyed nobody can choose whose they share.
typedef struct {
    uint8_t key[16];
    Micros buckets[THROTTLE_SLOTS][ADDRESS_LIMITS];
    Micros all_handshakes;
} Throttle;

void throttle_start(Throttle *throttle);
Micros *throttle_bucket(Throttle *throttle, AddressLimit limit, uint32_t host);
