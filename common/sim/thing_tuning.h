// Every number that gives wolves, carts, gates and prompts their feel, beyond the sizes, hit points
// and speed limits in kinds.c. Times are in steps and distances in pixels, unless marked.
#pragma once

#include "sim/tuning.h"

enum {
    // A wolf's hunt.
    WOLF_WATCH_STEPS = 20, // it stands and looks before it picks a sheep
    WOLF_STALK_SPEED = PER_STEP(56),
    WOLF_STALK_STEPS = 200, // then it looks again
    WOLF_HOWL_RANGE = 96,   // from its prey or a dog
    WOLF_HOWL_WARNING = 12, // its head is up for so long before the howl
    WOLF_HOWL_STEPS = 22,   // in all
    WOLF_HOWL_PAUSE = 240,  // between howls
    WOLF_POUNCE_RANGE = 64,
    WOLF_POUNCE_STEPS = 50,
    WOLF_BITE = 13, // how near a sheep must be to be seized
    WOLF_GRIP = 11, // how far it trails behind
    WOLF_DRAG_SPEED = PER_STEP(24),
    DRAGGED_BLEAT_STEPS = 25,
    WOLF_DOORSTEP_REACH = 6,
    WOLF_CAVE_SPEED = PER_STEP(40),

    // How it picks a straggler: it takes the sheep with the least cost, in pixels of walking.
    PREY_CANDIDATES = 48,
    PREY_COMPANY_REACH = 48,
    PREY_COMPANY_COST = 48, // for each sheep within that reach
    PREY_MOST_COMPANY = 10,
    PREY_GUARD_REACH = 160,
    PREY_GUARD_COST = 2, // for each pixel that a dog is within that reach

    // Its nerve.
    BARK_DAMAGE = 2,
    TEAM_BARK_DAMAGE = 4,    // of a bark that follows another dog's
    TEAM_BARK_STEPS = 30,    // this closely
    NERVE_RETURN_STEPS = 20, // for each hit point
    WOLF_FLINCH_STEPS = 5,

    // How sheep feel it, as a dog's reach and fright in tuning.h.
    WOLF_STEALTHY_REACH = 44,
    WOLF_REACH = 72,
    WOLF_FRIGHT = 1400,

    HOWL_FLIGHT_STEPS = 22,
    HOWL_SCATTER = 9, // headings to each side of straight away
    HOWL_DAZE_TICKS = 66,

    CART_WARNING_STEPS = 12, // sheep leave the ground that it will cover in this time
    CART_BERTH = 6,          // and this much to each side
    CART_FLIGHT_STEPS = 8,
    CART_DAZE_TICKS = 40,

    GATE_CLEARANCE = 4, // an animal this near holds it open

    PROMPT_LEAST_STEPS = 60, // before the next may take its place
};
