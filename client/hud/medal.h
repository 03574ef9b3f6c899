// Medals as the player sees them.
#pragma once

#include "netplay/scene.h"
#include "ui/canvas.h"

// The best that the round can still earn, or the one that it has earned.
Medal medal_within_reach(const Scene *scene);

// "Gold"
const char *medal_word(Medal medal);

// With one, two or three pips, so that it reads without its colour. MEDAL_NONE draws nothing.
void draw_medal(const Canvas *canvas, SDL_FPoint middle, float size, Medal medal);
