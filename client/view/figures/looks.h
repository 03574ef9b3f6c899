// How each kind of prop and thing looks.
#pragma once

#include "view/figures/things.h"

// Draws whatever part of it belongs on this layer.
void piece_draw(const Piece *piece, DrawLayer layer, const Easel *easel);
