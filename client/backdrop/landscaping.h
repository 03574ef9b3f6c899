// For the fields that the menus lay out for themselves. Every place is in tiles.
#pragma once

#include "sim/level.h"

typedef struct {
    Ground ground; // a fold is a fenced rectangle, and the rest are ovals
    Vec middle, reach;
    Facing gateway; // a fold's
} Plot;

// The ground of a tile once the plot has been laid over what was there.
Ground plot_over(Plot plot, Vec tile, Ground under);

// In pixels, for a kind that does not stretch.
Box box_of_kind(KindId kind, Vec corner);
