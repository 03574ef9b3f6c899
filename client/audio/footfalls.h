// The sounds of going: feet in a ford or in mud, and the cart's wheels.
#pragma once

#include "audio/effects.h"
#include "netplay/scene.h"

// It starts zeroed.
typedef struct {
    Micros own_due, others_due, cart_due;
} Footfalls;

void footfalls_update(Footfalls *footfalls, Effects *effects, const Scene *scene, Micros now);
