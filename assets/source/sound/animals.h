// The dogs and the sheep.
#pragma once

#include "sim/random.h"
#include "track.h"

enum { BARK_TAKES = 6, BLEAT_TAKES = 8 };

Track make_bark(int32_t take, Random *random);
Track make_bleat(int32_t take, Random *random);

// A large flock, some way off.
Track make_murmur(int32_t take, Random *random);

// A dog running into something.
Track make_bump(int32_t take, Random *random);
