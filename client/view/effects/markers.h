// The pins and flags that players put in the field, and the ring that picks the player's dog out of
// a crowd. Each is in its dog's colour.
#pragma once

#include "view/easel/easel.h"

// Begins zeroed. A dog has one pin and one flag at a time.
typedef struct {
    struct {
        Point place;
        float remaining; // seconds
    } of[MAX_DOGS][MARKER_COUNT];
    float ring; // its opacity
} Markers;

void markers_update(Markers *markers, const Scene *scene, float seconds);
void markers_draw(const Markers *markers, const Scene *scene, const Easel *easel);
