// Turns what a connection knows into a smooth scene for each frame.
#pragma once

#include "netplay/netplay.h"
#include "netplay/scene.h"

typedef struct Stage Stage;

Stage *stage_create(void);
void stage_destroy(Stage *stage);

// Call it once a frame after netplay_update, while the state is NETPLAY_PLAYING. The scene belongs
// to the stage, points into nothing of the connection's and lasts until the next call.
const Scene *stage_update(Stage *stage, const Netplay *netplay, Micros now);
