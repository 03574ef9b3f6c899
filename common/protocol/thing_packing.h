// The part of a packed level that lies beyond its ground and starting places.
#pragma once

#include "protocol/packing.h"
#include "sim/level.h"

// Its goals, props, things and prompts.
void pack_things(Packing *packing, Level *level);
