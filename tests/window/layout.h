// What holds for every screen.
#pragma once

#include "window/desk.h"

// In windows of several shapes the top screen fits, no words overlap or are cut short, and the
// arrows reach all that can be chosen.
void assert_well_laid_out(Desk *desk);
