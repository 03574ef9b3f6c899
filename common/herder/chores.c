#include "herder/chores.h"

#include "herder/walks.h"

enum {
    PATIENCE = 4,       // steps of neglect that make up for a tile of another dog's lead
    AT_WORK = 5,        // tiles: a dog this near a wolf or a bramble is seeing to it
    WOLF_NOTICED = 150, // pixels, within which it goes for a wolf that has not yet struck
    WOLF_HELP = 12,     // tiles, within which it joins a dog that is nearer
    MOST_JOBS = 6,      // that it weighs at once, for each takes a search
    NOT_MINE = INT32_MAX,
};

void chores_begin(Chores *chores, const Level *level, const Terrain *terrain) {
    chores->thing = NO_THING;
    approaches_survey(&chores->approaches, level, terrain);
}

// The other dogs that stand on a plate with this link, or on any for a link of 0.
static DogSet holders(const Sight *sight, int32_t link) {
    DogSet dogs = 0;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const int32_t plate = dog_set_has(other_dogs(sight), k)
                                  ? plate_under(sight->level, dog_spot(sight, k))
                                  : NO_THING;
        if (plate != NO_THING && (link == 0 || sight->level->things[plate].link == link)) {
            dogs |= dog_set_of(k);
        }
    }
    return dogs;
}

static int32_t distance_to_thing(const Sight *sight, int32_t thing) {
    return vec_length(vec_sub(spot_on_thing(sight, thing), sight->position));
}

static bool wolf_is_a_danger(const Chores *chores, const Sight *sight, int32_t wolf) {
    const ThingState state = thing_seen(sight, wolf)->state;
    return thing_heeds_barks(state) && (state == WOLF_DRAGGING || wolf == chores->thing ||
                                        distance_to_thing(sight, wolf) < WOLF_NOTICED);
}

// Some other dog must be on no plate, or nobody would go through the gate.
static bool plate_wants_a_dog(const Sight *sight, ThingSet gates, int32_t plate) {
    const int32_t link = sight->level->things[plate].link;
    bool wanted = false;
    for (int32_t i = 0; i < sight->level->thing_count; i++) {
        wanted |= thing_set_has(gates, i) && sight->level->things[i].link == link;
    }
    return wanted && holders(sight, link) == 0 && holders(sight, 0) != other_dogs(sight);
}

static ThingSet jobs_to_do(const Chores *chores, const Sight *sight) {
    const ThingSet neared = barriers_neared(&chores->approaches, &sight->frame->overview);
    const ThingSet gates = gates_to_hold(sight, neared);
    ThingSet jobs = 0;
    for (int32_t i = 0; i < sight->level->thing_count; i++) {
        const KindId kind = sight->level->things[i].kind;
        if (thing_seen(sight, i)->state == THING_WAITING) {
            continue;
        }
        if ((kind == KIND_WOLF && wolf_is_a_danger(chores, sight, i)) ||
            (kind == KIND_PLATE && plate_wants_a_dog(sight, gates, i)) ||
            (kind == KIND_BRAMBLE && thing_set_has(neared & sight->shut, i))) {
            jobs |= thing_set_of(i);
        }
    }
    return jobs;
}

// The nearest, as the crow flies.
static ThingSet shortlist(const Sight *sight, ThingSet jobs) {
    while (__builtin_popcountll(jobs) > MOST_JOBS) {
        int32_t farthest = 0;
        int32_t most = -1;
        for (int32_t i = 0; i < sight->level->thing_count; i++) {
            const int32_t distance = thing_set_has(jobs, i) ? distance_to_thing(sight, i) : -1;
            farthest = distance > most ? i : farthest;
            most = max32(most, distance);
        }
        jobs &= ~thing_set_of(farthest);
    }
    return jobs;
}

typedef struct {
    int32_t mine, rivals; // walks, in tiles: this dog's and the shortest of any other that is free
} Race;

static Race race_to(const Sight *sight, int32_t thing) {
    const DogSet rivals = working_dogs(sight) & (DogSet)~holders(sight, 0);
    Walks walks =
        walks_from(sight, sight->shut_gates, spot_on_thing(sight, thing), &sight->position);
    Race race = {walk_length(&walks, sight->position), WALK_UNREACHABLE};
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const int32_t walk =
            dog_set_has(rivals, k) ? walk_length(&walks, dog_spot(sight, k)) : WALK_UNREACHABLE;
        race.rivals = min32(race.rivals, walk);
    }
    walks_release(&walks);
    return race;
}

// A gate needs only one of its plates, so a dog on its way to any of them is a rival for all.
static int32_t best_rival(const Sight *sight, const Race *races, ThingSet jobs, int32_t thing) {
    const Placement *things = sight->level->things;
    int32_t best = races[thing].rivals;
    for (int32_t i = 0; things[thing].kind == KIND_PLATE && i < sight->level->thing_count; i++) {
        if (thing_set_has(jobs, i) && things[i].kind == KIND_PLATE &&
            things[i].link == things[thing].link) {
            best = min32(best, races[i].rivals);
        }
    }
    return best;
}

// How far down this dog's list a job comes: wolves are first, and then whatever is nearest.
static int32_t rank_of(const Chores *chores, const Sight *sight, int32_t thing, Race race) {
    const bool wolf = sight->level->things[thing].kind == KIND_WOLF;
    const bool first_there = race.mine - chores->watched[thing].neglect / PATIENCE < race.rivals;
    if (race.mine == WALK_UNREACHABLE || !(first_there || (wolf && race.mine <= WOLF_HELP))) {
        return NOT_MINE;
    }
    return race.mine + (wolf ? 0 : (int32_t)terrain_size(sight->terrain));
}

// A job is neglected while no other dog is at it or on its way.
static void watch(Chores *chores, const Sight *sight, int32_t thing, int32_t rivals) {
    Watched *watched = &chores->watched[thing];
    const bool at_work = rivals <= AT_WORK && sight->level->things[thing].kind != KIND_PLATE;
    const bool coming = rivals < watched->nearest;
    watched->neglect =
        max32(watched->neglect + (at_work || coming ? -CHORE_STEPS : CHORE_STEPS), 0);
    watched->nearest = rivals;
}

void chores_choose(Chores *chores, const Sight *sight) {
    const ThingSet jobs = shortlist(sight, jobs_to_do(chores, sight));
    Race races[MAX_THINGS] = {{0}};
    for (int32_t i = 0; i < sight->level->thing_count; i++) {
        if (thing_set_has(jobs, i)) {
            races[i] = race_to(sight, i);
        } else {
            chores->watched[i] = (Watched){.nearest = WALK_UNREACHABLE};
        }
    }
    int32_t chosen = NO_THING;
    int32_t best = NOT_MINE;
    for (int32_t i = 0; i < sight->level->thing_count; i++) {
        if (thing_set_has(jobs, i)) {
            const Race race = {races[i].mine, best_rival(sight, races, jobs, i)};
            watch(chores, sight, i, race.rivals);
            const int32_t rank = rank_of(chores, sight, i, race);
            chosen = rank < best ? i : chosen;
            best = min32(best, rank);
        }
    }
    chores->thing = chosen;
}
