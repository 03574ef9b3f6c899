// The country that the campaign's road runs through, with a sight of each level at its stop. It is
// only ever drawn.
#pragma once

#include "netplay/scene.h"

enum { CAMPAIGN_LEVELS = 12 }; // and stops

// With nobody on the road.
Scene *overworld_create(void);
void overworld_destroy(Scene *scene);

// The middle of the road, in world pixels. Whole numbers are the stops, from 0.
Point overworld_road(float along);

// Puts the player's dog on the road, going at so many stops a second.
void overworld_place_dog(Scene *scene, int32_t coat, float along, float speed, Micros now);
