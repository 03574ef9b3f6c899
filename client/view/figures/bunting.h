// Strings of flags over the ways into the folds.
#pragma once

#include "view/easel/easel.h"
#include "view/space/folds.h"

void bunting_draw(const Gateways *gateways, const Easel *easel);
