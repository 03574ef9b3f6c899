// Wind, rain, birds and insects.
#pragma once

#include "sim/random.h"
#include "track.h"

enum { BIRD_TAKES = 4 };

// One gust, short and high: the game slows it down by a different amount each time.
Track make_wind(int32_t take, Random *random);

// A swell of it, which the game overlaps with the next.
Track make_rain(int32_t take, Random *random);

Track make_bird(int32_t take, Random *random);
Track make_cricket(int32_t take, Random *random);
Track make_owl(int32_t take, Random *random);
