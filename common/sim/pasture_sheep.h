// What one Pasture sheep makes of what it senses.
#pragma once

#include "sim/pressure.h"

void pasture_step_sheep(World *world, Sheep *sheep, const Neighbours *neighbours,
                        const Pressure *pressure);
