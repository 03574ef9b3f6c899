// What the player's dog hears of a scene's events.
#pragma once

#include "audio/effects.h"
#include "netplay/scene.h"

Utterance hear_event(const Scene *scene, const SceneEvent *event, Micros now);
