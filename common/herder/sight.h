// All that a computer dog has to go on in one step. Positions are a sprite's, in pixels.
#pragma once

#include "sim/frame.h"

enum { NO_THING = -1 };

typedef struct {
    const Level *level;
    const Terrain *terrain;
    const Frame *frame;
    const Dog *self;
    int32_t dog;
    Vec position;
    Box view;
    ThingSet shut;       // gates and brambles
    ThingSet shut_gates; // only those, for brambles give way to any dog
} Sight;

Sight sight_of(const Level *level, const Terrain *terrain, int32_t dog, const Dog *self,
               const Frame *frame);

static inline Vec sheep_spot(const SheepSprite *sheep) {
    return (Vec){sheep->x, sheep->y};
}

static inline Vec dog_spot(const Sight *sight, int32_t dog) {
    return (Vec){sight->frame->dogs[dog].x, sight->frame->dogs[dog].y};
}

static inline DogSet other_dogs(const Sight *sight) {
    return sight->frame->present & (DogSet)~dog_set_of(sight->dog);
}

// The other dogs but those that have sat down, and so are leaving the work to the rest.
DogSet working_dogs(const Sight *sight);

static inline bool sees_loose(const Sight *sight, const SheepSprite *sheep) {
    return box_contains(sight->view, sheep_spot(sheep)) &&
           (sheep->look & (LOOK_PENNED | LOOK_UNSEEN)) == 0;
}

// Whether all of a cell of the minimap that lies on the field is in view.
bool sees_all_of(const Sight *sight, Box cell);

static inline const ThingSprite *thing_seen(const Sight *sight, int32_t thing) {
    return &sight->frame->happenings.things[thing];
}

// The way to a breed's fold, of length UNIT.
static inline Vec homeward(const Sight *sight, Breed breed, Vec spot) {
    const Terrain *terrain = terrain_for(sight->terrain, breed);
    return tile_arrow(terrain->tiles[terrain_index_under(terrain, spot)].inward, UNIT);
}

// Where a sprite would stand on the part of a thing that is nearest to the dog.
Vec spot_on_thing(const Sight *sight, int32_t thing);

// The first plate that a dog at this spot is standing on, or NO_THING.
int32_t plate_under(const Level *level, Vec dog);
