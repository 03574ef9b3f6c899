// Draws the ground and what is rooted in it, under moving light and wind.
#pragma once

#include "view/easel/easel.h"

// Covers the whole output.
void land_draw(const Level *level, const Easel *easel);
