#include "server/throttle.h"

#include <sodium.h>

#include "base/numbers.h"

bool bucket_has(Micros bucket, Rate rate, Micros now) {
    return bucket - now <= (rate.burst - 1) * rate.interval;
}

bool bucket_take(Micros *bucket, Rate rate, Micros now) {
    if (!bucket_has(*bucket, rate, now)) {
        return false;
    }
    *bucket = max64(*bucket, now) + rate.interval;
    return true;
}

void throttle_start(Throttle *throttle) {
    crypto_shorthash_keygen(throttle->key);
}

Micros *throttle_bucket(Throttle *throttle, AddressLimit limit, uint32_t host) {
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)&host, sizeof host, throttle->key);
    return &throttle->buckets[hash % THROTTLE_SLOTS][limit];
}
