// Where the Classic herder means to go.
#pragma once

#include "herder/classic_forecast.h"

enum { PLAN_LEGS = 8 };

// A place to make for and then keep to.
typedef struct {
    Vec spot; // pixels: on the field, or from a sheep
    bool by_sheep;
    bool vertical_first;
    int32_t sheep_id;
    int32_t beats;
} Leg;

// Zeroed, it stands still. The last leg goes on for ever.
typedef struct {
    Leg legs[PLAN_LEGS];
    int32_t leg_count;
} Plan;

// Plays the plan's next beat and crosses it off. Returns how far the dog ran, along one axis.
Vec plan_play_beat(Plan *plan, Forecast *forecast);

// The same plan with one random change.
Plan plan_varied(Plan plan, const Forecast *forecast, Random *random);
