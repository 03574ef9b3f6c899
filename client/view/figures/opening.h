// A round with a great flock opens over the thick of it, and the camera glides back to the dog.
#pragma once

#include "view/easel/easel.h"

// Zeroed, it is over.
typedef struct {
    Point way;     // from the dog to where the camera began
    float gliding; // from 1 down to 0
    float leaning; // the same, for a last stretch that waits until the dog moves
    bool dog_moved;
} Opening;

// Over already, unless the scene is the start of such a round.
Opening opening_begin(const Scene *scene);

// Returns how far from the dog the camera looks.
Point opening_advance(Opening *opening, const Scene *scene, Box sight, float seconds);

// The server tells only of sheep near the dog, so during the glide others stand in for the rest.
void opening_draw_flock(const Opening *opening, const Scene *scene, const Easel *easel);
