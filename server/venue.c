#include "server/venue.h"

#include <stdlib.h>

#include "base/memory.h"
#include "protocol/level_packing.h"

Venue *venue_create(const Level *level) {
    Venue *venue = allocate(1, sizeof *venue);
    venue->level = level_copy(level);
    venue->terrain = terrain_make(level);
    venue->packed = level_pack(level, &venue->packed_size);
    return venue;
}

void venue_destroy(Venue *venue) {
    if (venue != NULL) {
        free(venue->packed);
        terrain_release(&venue->terrain);
        level_release(&venue->level);
        free(venue);
    }
}
