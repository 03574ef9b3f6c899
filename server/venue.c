#include "server/venue.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/level_file.h"
#include "protocol/level_packing.h"
#include "sim/world.h"

static bool flock_fits(const Venue *venue, Problem *problem) {
    World world = world_make(&venue->level, &venue->terrain);
    const DogSet dogs = dog_set_first(rules_max_dogs(venue->level.rules));
    const bool fits = world_start(&world, venue->roomy_seed, dogs, problem);
    world_release(&world);
    return fits;
}

Venue *venue_create(const char *name_or_path, const Level *level, int64_t seed, Problem *problem) {
    Venue *venue = allocate(1, sizeof *venue);
    *venue = (Venue){.level = level_copy(level),
                     .terrain = terrain_make(level),
                     .roomy_seed = seed,
                     .holders = 1};
    // Players are told the level's name, and nothing of the host's folders.
    const char *shipped = level_shipped_as(name_or_path);
    TEXT_COPY(venue->name, shipped != NULL ? shipped : path_name(name_or_path));
    venue->packed = level_pack(level, &venue->packed_size);
    if (!flock_fits(venue, problem)) {
        problem_locate(problem, "%s", name_or_path);
        venue_let_go(venue);
        return NULL;
    }
    return venue;
}

Venue *venue_hold(Venue *venue) {
    venue->holders++;
    return venue;
}

void venue_let_go(Venue *venue) {
    if (venue != NULL && --venue->holders == 0) {
        free(venue->packed);
        terrain_release(&venue->terrain);
        level_release(&venue->level);
        free(venue);
    }
}
