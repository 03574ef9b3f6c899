// What every Pasture sheep does on every step, worked out for eight at a time with no branches:
// how alarmed it is, which way it goes, how fast, and how it looks.
#pragma once

#include "sim/neighbours.h"
#include "sim/pressure.h"

// Eight sheep, one in each lane. The fields are those of Sheep, and what bears on it.
typedef struct {
    union {
        struct {
            Vecs velocity, aim;
            Lanes alarm, facing, gait, timer;
        };
        Lanes motion[LANE_COUNT];
    };
    union {
        struct {
            Lanes timidity, flocking, mood, cornered, penned;
        };
        Lanes nature[LANE_COUNT];
    };
    Vecs draw; // of the ground that it stands on, or of a bolt
    Lanes tile_flags;
    Neighbours neighbours;
    Pressure pressure;
} Octet;

// Sets the alarm, aim and velocity.
void octet_steer(Octet *sheep);

// Sets the facing and gait to suit the velocity.
void octet_pose(Octet *sheep);
