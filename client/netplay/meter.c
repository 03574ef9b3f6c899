#include "netplay/meter.h"

#include "base/numbers.h"

static const float memory = 0.98F; // of the loss figure, for each snapshot that was due

void meter_count_snapshot(Meter *meter, int32_t step) {
    const int32_t missed = meter->snapshots > 0 ? clamp32(step - meter->last_step - 1, 0, 20) : 0;
    for (int32_t i = 0; i < missed; i++) {
        meter->loss = meter->loss * memory + (1 - memory);
    }
    meter->loss *= memory;
    meter->last_step = step;
    meter->snapshots++;
}

void meter_update(Meter *meter, const ENetHost *host, Micros now) {
    const Micros passed = now - meter->since;
    if (host->totalSentData < meter->sent) {
        meter->received = meter->sent = 0; // it is a new connection's
    }
    if (passed >= SECOND) {
        meter->bytes_down =
            (int32_t)((host->totalReceivedData - meter->received) * SECOND / passed);
        meter->bytes_up = (int32_t)((host->totalSentData - meter->sent) * SECOND / passed);
        meter->received = host->totalReceivedData;
        meter->sent = host->totalSentData;
        meter->since = now;
    }
}
