// Plays sound effects on the mixer's channels, within the limits of their buses.
#pragma once

#include "audio/sounds.h"
#include "base/problem.h"

// One playing of a sound. With only `sound` set, it is the first take, as recorded, close by.
typedef struct {
    Sound sound;
    uint32_t take; // modulo the number of takes
    float semitones;
    float side;     // -1 is left and 1 is right
    float distance; // farther is softer and duller, and 1 is out of earshot
} Utterance;

typedef struct Effects Effects;

// Both need the mixer open. NULL if a file cannot be loaded.
Effects *effects_create(Problem *problem);
void effects_destroy(Effects *effects);

// A busy bus drops the sound, because cutting another short would click.
void effects_play(Effects *effects, Utterance utterance, Micros now);
