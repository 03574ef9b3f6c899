// What Pasture sheep sense of the sheep round them, for eight at a time.
//
// A sheep heeds the four to its left and the four to its right in its own strip, and as many in the
// strips above and below, if they are within NEIGHBOUR_REACH. So a jam costs no more than a stroll.
// Where a strip has fewer, it reads on into the next and may heed one sheep twice, which only makes
// a very small flock hold together a little more.
#pragma once

#include "sim/flock_order.h"
#include "sim/vecs.h"

typedef struct {
    Vecs company;  // toward them, up to about UNIT at the edge of a flock and small inside it
    Vecs lead;     // the way that its leaders are going, up to WEIGHT_LEAD long
    Vecs jostle;   // away from those that are too close
    Lanes alarm;   // the greatest
    Lanes freedom; // the share of its pace that those in its way allow, up to UNIT
} Neighbours;

// For the sheep from rank `first` on, which have these aims.
Neighbours sense_neighbours(const FlockOrder *order, int32_t first, Vecs aims);
