// What Pasture sheep sense of the sheep round them, for eight at a time.
//
// A sheep heeds the four to its left and the four to its right in its own strip, and as many in the
// strips above and below, if they are within NEIGHBOUR_REACH. So a jam costs no more than a stroll.
#pragma once

#include "sim/flock_order.h"
#include "sim/vecs.h"

typedef struct {
    Vecs company; // the sum of the ways to each, in quarter pixels: small inside a flock
    Vecs lead;    // the sum of their aims, each UNIT long at full alarm
    Vecs jostle;  // away from those that are too close
    Lanes alarm;  // the greatest
    Lanes gap;    // to the nearest that is in its way, in quarter pixels, squared
} Neighbours;

// For the sheep from rank `first` on.
Neighbours sense_neighbours(const FlockOrder *order, int32_t first, Vecs aims);
