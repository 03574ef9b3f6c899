// A room's people, summed up.
#pragma once

#include "netplay/company.h"

typedef struct {
    int32_t people, computers;
    int32_t players;             // people who have a dog and a link
    int32_t ready, pausing;      // of the players. A leader counts as ready
    const char *leader, *pauser; // the names of the leader and of one who is pausing, or NULL
} Headcounts;

Headcounts count_heads(const Company *company);
