// The herder under Classic rules. Its sheep flee a dog at any distance, so no rule of thumb drives
// them well: it plays variations of a plan forward in its head, and follows the best.
#pragma once

#include "herder/strategy.h"

extern const Strategy classic_strategy;
