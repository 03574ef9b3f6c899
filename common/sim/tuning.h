// Every number that gives Pasture its feel. Changing one changes the pinned hashes in the tests.
#pragma once

#include "sim/geometry.h"
#include "sim/limits.h"

// Speeds are written in pixels a second.
#define PER_TICK(speed) ((speed)*SUBPIXELS / TICKS_PER_SECOND)
#define PER_STEP(speed) ((speed)*SUBPIXELS / STEPS_PER_SECOND)

enum {
    // The dog. Times are in ticks.
    DOG_RUN_SPEED = PER_TICK(120),
    DOG_SPRINT_SPEED = PER_TICK(180),
    DOG_CREEP_SPEED = PER_TICK(42),
    DOG_ACCELERATION = PER_TICK(16), // gained each tick
    DOG_BRAKING = PER_TICK(22),
    DOG_BUMP_SPEED = PER_TICK(70), // losing this much at once is a bump
    DOG_STAMINA = 480,
    DOG_SPRINT_COST = 2, // each tick; resting gives back 1
    DOG_SECOND_WIND = DOG_STAMINA / 3,
    DOG_SITS_AFTER = 4 * TICKS_PER_SECOND,
    DOG_BARK_COOLDOWN = 36,
    DOG_BARK_EARLY = 8, // a press this soon before the cooldown ends still counts

    // How a dog presses on sheep. Distances are in pixels and fright runs up to FULL_ALARM.
    FULL_ALARM = 1023,
    DOG_REACH = 80,
    DOG_FRIGHT = 1100,
    CREEP_REACH = 64,
    CREEP_FRIGHT = 480,
    SITTING_REACH = 40,         // a sitting dog is avoided but not feared
    CHARGE_REACH = 44,          // sheep this close ahead of a running dog break to the sides
    TOUCH_REACH = 22,           // and this close they scramble out of its way
    TOUCH_SPEED = PER_STEP(14), // for each pixel inside that
    BLEAT_REACH = 36,
    BLEAT_ODDS = 90,        // one in so many steps
    BARK_ALL_ROUND = 28,    // a bark is heard on every side this close
    BARK_FLIGHT_STEPS = 14, // how long a sheep runs from one

    // Alarm. Shares are in 256ths.
    ALARM_KEPT = 246,   // each step
    ALARM_CAUGHT = 238, // of the most alarmed neighbour's
    ALARM_DRIVEN = 110, // above this a sheep is being driven
    TIMIDITY_LEAST = 200,
    TIMIDITY_RANGE = 100,
    FLOCKING_LEAST = 100,
    FLOCKING_RANGE = 100,

    // The flock. Distances are in pixels between sheep.
    NEIGHBOUR_REACH = 24,
    ELBOW_ROOM = 14, // closer than this they push apart
    QUEUE_GAP = 11,  // and they stop this far behind another
    LANE_WIDTH = 8,  // if it is no farther than this to the side
    JOSTLE_SPEED = PER_STEP(40),
    JOSTLE_IGNORED = PER_STEP(4), // so that a crowd comes to rest

    // What a driven sheep weighs in choosing its way, against UNIT for the way it is going.
    WEIGHT_DOG = 420,
    WEIGHT_HEADING = 150, // its neighbours' heading
    WEIGHT_BUNCH = 56,    // toward their middle
    WEIGHT_WALL = 56,
    WEIGHT_GATE = 110,
    WEIGHT_FLIGHT = 400,
    GATE_REACH = 6, // tiles

    // A sheep's pace. Times are in steps.
    SHEEP_AMBLE_SPEED = PER_STEP(10),
    SHEEP_SLOWEST_DRIVEN = PER_STEP(16),
    SHEEP_FASTEST = PER_STEP(80),
    SHEEP_SETTLING_SPEED = PER_STEP(44), // in the fold
    SHEEP_STILL_SPEED = PER_STEP(3),     // anything slower is standing
    SHEEP_RUN_SPEED = PER_STEP(46),      // anything faster is running
    SHEEP_AGILITY = 80,                  // the share of a change of speed made each step
    CORNERED_STEPS = 16,                 // before it bolts past the dog
    BOLT_STEPS = 18,
    GRAZE_STEPS = 200, // at most, as are the next two
    LOOK_STEPS = 50,
    AMBLE_STEPS = 50,
};
