// How the Classic herder tells a good plan from a bad one.
#pragma once

#include "herder/classic_plan.h"

// Plays the plan some way ahead. The lower its cost, the sooner it should fill the fold.
int32_t plan_cost(Plan plan, Forecast forecast);
