// A herder at the controls of a real connection.
#pragma once

#include "herder/herder.h"
#include "netplay/insight.h"

// Begins zeroed, but for `netplay`.
typedef struct {
    const Netplay *netplay; // borrowed
    Herder *herder;
    uint32_t stream; // that the herder was made for
    DogInput held;
} Pilot;

// The Controls for a netplay whose context is a Pilot.
DogInput pilot_controls(void *context, int32_t round_tick);

void pilot_release(Pilot *pilot);
