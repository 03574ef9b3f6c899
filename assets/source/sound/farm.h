// Gates, plates, brambles, the cart and wet feet.
#pragma once

#include "sim/random.h"
#include "track.h"

enum { BRAMBLE_TAKES = 2, SPLASH_TAKES = 3, SQUELCH_TAKES = 2 };

Track make_gate_opening(int32_t take, Random *random);
Track make_gate_shutting(int32_t take, Random *random);
Track make_plate(int32_t take, Random *random);
Track make_bramble(int32_t take, Random *random);

// A stretch of rumbling that swells and fades, so that one can overlap the next.
Track make_hooves(int32_t take, Random *random);
Track make_cart(int32_t take, Random *random);

Track make_splash(int32_t take, Random *random);
Track make_squelch(int32_t take, Random *random);
