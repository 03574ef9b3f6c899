// Rain, snow and what the wind carries. It keeps no state: each drop's place follows from the time.
#pragma once

#include "view/easel/easel.h"

void weather_draw(Weather weather, const Easel *easel);
