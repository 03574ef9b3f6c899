// The farm behind the title, which is composed for a camera that stays on its middle.
#pragma once

#include "sim/level.h"

Level farmyard_make(void);
