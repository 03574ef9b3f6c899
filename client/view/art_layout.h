// Where things are in the PNG files, for the view and for the program that makes them.
#pragma once

#include "sim/limits.h"
#include "sim/pose.h"

enum { SHEET_WIDTH = SHEET_FRAMES * SPRITE_SIZE, FACING_FRAMES = 1 + RUNNING_FRAMES };

// sprites/dog.png has these rows for each coat in turn.
typedef enum { DOG_TROTS, DOG_SPRINTS, DOG_CREEPS, DOG_SITS, DOG_ROWS } DogRow;

// sprites/sheep.png has these rows for each breed in turn.
typedef enum { SHEEP_WALKS, SHEEP_RUNS, SHEEP_GRAZES, SHEEP_ROWS } SheepRow;
enum { SHEEP_BREEDS = 8 };
