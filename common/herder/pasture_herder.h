// The computer dog under Pasture rules. docs/pasture.md says how it plays.
#pragma once

#include "herder/strategy.h"

extern const Strategy pasture_strategy;
