// What is drawn in the field to show the way.
#pragma once

#include "view/easel/easel.h"

// The ruts of each cart's lane, and a dotted line from each plate to each gate that it works, which
// runs while the plate is down.
void guides_draw_tracks(const Scene *scene, const Easel *easel);

// The lanterns and signs on the walls of folds.
void guides_draw_folds(const Level *level, const Easel *easel);
