// What is drawn in the field to show the way.
#pragma once

#include "view/easel.h"

// A dotted line from each plate to each gate that it works. It runs while the plate is down.
void guides_draw_links(const Scene *scene, const Easel *easel);

// The lanterns and signs on the walls of folds.
void guides_draw_folds(const Level *level, const Easel *easel);
