// How much a link is carrying and losing.
#pragma once

#include <enet/enet.h>

#include "base/micros.h"

// Begins zeroed.
typedef struct {
    int64_t snapshots; // applied
    int32_t last_step;
    float loss;

    Micros since;
    uint32_t received, sent;      // the host's totals then
    int32_t bytes_down, bytes_up; // a second
} Meter;

void meter_count_snapshot(Meter *meter, int32_t step);
void meter_update(Meter *meter, const ENetHost *host, Micros now);
