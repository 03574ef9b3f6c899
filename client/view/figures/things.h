// Draws the level's props and things, each on the layer that its kind names.
#pragma once

#include "view/easel/easel.h"

// A prop or a thing in sight.
typedef struct {
    KindId kind;
    Box box;
    Point place; // the top left of the box, with its fractions
    int32_t link;
    int32_t rank;     // how many props of its kind come before it
    SceneThing state; // zeroed for a prop
    bool in_wood;     // its foot is among the trees that are painted on the ground
    float thinned;    // from 0 to 1: how much of what it covers shows through
    float shaken;     // the seconds left of the jolt from a bark
} Piece;

// Begins zeroed.
typedef struct {
    float thinned[MAX_PROPS];
    float shaken[MAX_THINGS];
    int32_t count;
    Piece pieces[MAX_PROPS + MAX_THINGS]; // the farthest first
} Things;

void things_update(Things *things, const Scene *scene, Box sight, float seconds);
void things_draw(const Things *things, DrawLayer layer, const Easel *easel);
