// What the player's dog hears of a scene's events.
#pragma once

#include "audio/effects.h"
#include "netplay/scene.h"

// A sound made at a place in the world.
Utterance hear_from(const Scene *scene, Point place, Sound sound);

// An event that makes no sound is out of earshot.
Utterance hear_event(const Scene *scene, const SceneEvent *event, Micros now);
