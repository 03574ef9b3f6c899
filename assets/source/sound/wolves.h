// The wolves.
#pragma once

#include "sim/random.h"
#include "track.h"

enum { HOWL_TAKES = 2 };

Track make_howl(int32_t take, Random *random);
Track make_growl(int32_t take, Random *random);

// One yip when a bark strikes, and a string of them as it turns tail.
Track make_yelp(int32_t take, Random *random);
Track make_whimper(int32_t take, Random *random);
