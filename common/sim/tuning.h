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
    DOG_CREEP_SPEED = PER_TICK(40),
    DOG_ACCELERATION = PER_TICK(16), // gained each tick
    DOG_BRAKING = PER_TICK(22),
    DOG_BUMP_SPEED = PER_TICK(70), // losing this much at once is a bump
    DOG_STAMINA = 480,
    DOG_SPRINT_COST = 2, // each tick; resting gives back 1
    DOG_SECOND_WIND = DOG_STAMINA / 3,
    DOG_SITS_AFTER = 4 * TICKS_PER_SECOND,
    DOG_BARK_COOLDOWN = 36,
    DOG_BARK_EARLY = 8, // a press this soon before the cooldown ends still counts

    // How a dog presses on sheep. Distances are in pixels. Fright is the alarm that a dog causes
    // at no distance, and falls to none at its reach.
    DOG_REACH = 88,
    DOG_FRIGHT = 1300,
    SPRINT_FRIGHT = 1700,
    CREEP_REACH = 92,
    CREEP_FRIGHT = 720,
    DOG_EYE = 96,       // in 256ths, how much of a sheep's way to the side its gaze takes out
    CREEP_EYE = 330,    // more than all, so that a creeping dog gathers
    SITTING_REACH = 44, // a sitting dog is avoided but not feared
    SHY_PRESSURE = 24,  // of UNIT: a calm sheep walks away from this much
    CHARGE_SPEED = PER_TICK(70), // a dog that is faster parts the sheep in its path
    CHARGE_REACH = 56,
    TOUCH_REACH = 20, // this close they scramble out of its way
    SCRAMBLE_SPEED = PER_STEP(150),
    BLEAT_FRIGHT = 600,
    BLEAT_ODDS = 100,       // one in so many steps
    BARK_ALL_ROUND = 28,    // a bark is heard on every side this close
    BARK_FLIGHT_STEPS = 14, // how long a sheep runs from one

    // Alarm and character. Shares are in 256ths.
    FULL_ALARM = 1023,
    ALARM_DRIVEN = 110,         // above this a sheep is on the move
    ALARM_RISE = 110,           // of the way to a greater alarm, each step
    ALARM_KEPT = 248,           // each step
    ALARM_CAUGHT = 247,         // of the most alarmed neighbour's
    ALARM_CAUGHT_IN_FOLD = 250, // so that a large fold makes room too
    ALARM_KEPT_IN_FOLD = 236,
    LEADER_ALARM = 254,   // of its own: a sheep follows neighbours with more than this
    ENTERING_ALARM = 600, // of a sheep that has just been penned
    TIMIDITY_LEAST = 200,
    TIMIDITY_RANGE = 100,
    FLOCKING_LEAST = 110,
    FLOCKING_RANGE = 140,

    // The flock. Distances are in pixels between sheep.
    GLANCE_STEPS = 2,    // a sheep watches the dogs all the time, but its neighbours this often
    FORESIGHT_STEPS = 1, // it judges them by where they will be
    NEIGHBOUR_REACH = 28,
    ELBOW_ROOM = 16,   // closer than this they push apart
    PATH_LENGTH = 24,  // another is in its way if it is in a circle this wide, just ahead
    FREE_GAP = 19,     // it slows this far behind that one
    QUEUE_GAP = 10,    // and stops here
    JOSTLE_SHARE = 78, // in 256ths, of the push, which becomes speed

    // What a driven sheep weighs in choosing its way.
    WEIGHT_AIM = 150,     // the way it meant to go
    WEIGHT_MOMENTUM = 20, // the way it is going
    WEIGHT_DOG = 420,
    WEIGHT_BOLT = 300,
    WEIGHT_LEAD = 240, // the way its neighbours are going
    WEIGHT_BUNCH = 70, // toward them
    WEIGHT_ROOM_IN_FOLD = 52,
    WEIGHT_AIM_IN_FOLD = 120,
    WEIGHT_JOSTLE = 32,
    WEIGHT_WALL = 56,
    WEIGHT_GATE = 112,
    WEIGHT_GAP = 80,
    WEIGHT_FOLD = 20, // on into it
    GATE_REACH = 8,   // tiles, as are the rest
    GAP_REACH = 5,
    GAP_WIDTH = 4, // at most
    WALL_REACH = 2,
    FLOCK_BERTH = 4, // the way home keeps this clear of walls where it can

    // A sheep's pace.
    SHEEP_STOP_SPEED = PER_STEP(4),
    SHEEP_START_SPEED = PER_STEP(9),
    SHEEP_AMBLE_SPEED = PER_STEP(15),
    SHEEP_SLOWEST_DRIVEN = PER_STEP(26),
    SHEEP_SETTLING_SPEED = PER_STEP(50), // the fastest in the fold
    SHEEP_FASTEST = PER_STEP(92),
    SHEEP_SPEED_LIMIT = PER_STEP(130), // along each axis, however it is pushed
    SHEEP_WALK_SPEED = PER_STEP(6),    // where its gait changes
    SHEEP_RUN_SPEED = PER_STEP(58),
    SHEEP_AGILITY = 54, // the share of a change of speed made each step
    STARTLE_SHARE = 14, // of its fright, which adds to that

    // Its moods. Times are in steps.
    CORNERED_PRESSURE = 50, // of UNIT, toward a wall
    AT_BAY_STEPS = 4,       // cornered for so long, it turns to face the dog
    CORNERED_STEPS = 24,    // and then bolts past
    GRAZE_STEPS = 200,      // at most, as are the next four
    LOOK_STEPS = 50,
    AMBLE_STEPS = 50,
    BOLT_STEPS = 24,
    ENTER_STEPS = 36,
    AMBLE_ODDS = 2, // it ambles after one graze in so many, and else looks about
    AMBLE_ODDS_IN_FOLD = 6,
};
