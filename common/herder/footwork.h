// How a Pasture dog gets about: the stick and buttons that take it to a spot without upsetting the
// flock, or that make it bark at something.
#pragma once

#include "herder/route.h"

// Begins zeroed. Each step, call one of the functions below and then use `input`.
typedef struct {
    Route route;
    Vec stick;          // UNIT long at full effort
    int32_t shy_steps;  // how long sheep have been holding it up
    int32_t bold_steps; // how much longer it will not let them
    DogInput input;
} Footwork;

// It sprints when far off, barks down brambles that are in the way and waits at a shut gate.
// This keeps a little apart from other dogs, as suits a post behind the flock.
void footwork_follow(Footwork *footwork, const Sight *sight, Vec post);

// The same, but it stops on the very spot, and in time sits down there.
void footwork_stand_on(Footwork *footwork, const Sight *sight, Vec spot);

// Runs up to a wolf or a bramble and barks at it as often as it can.
void footwork_bark_at(Footwork *footwork, const Sight *sight, int32_t thing);
