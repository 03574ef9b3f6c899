// All that a live round keeps so that it can be played again: its seed, who came and went, what
// they pressed and a hash now and then. Each call follows the world call that it is named for.
// A recording points to nothing outside itself, so copying the struct hands it to another thread.
#pragma once

#include "replay/buffer.h"
#include "sim/world.h"

enum {
    MAX_RECORDED_TICKS = 60 * 60 * TICKS_PER_SECOND,
    RECORDED_BYTES_PER_DOG = 256 << 10,
    MAX_ROLES = 256,
};

// Who is behind a dog.
typedef struct {
    char name[NAME_CAPACITY];
    uint8_t coat;
    bool computer;
} DogTag;

// A tag holds from its tick until the same dog's next.
typedef struct {
    int32_t tick, dog;
    DogTag tag;
} Role;

typedef struct {
    int64_t seed;
    DogSet starting_dogs;
    int32_t ticks;
    bool won;
    Role *roles; // in order of tick
    int32_t role_count;
    Buffer log; // see log_entry.h

    // The round outgrew a limit above. Its log is gone and it can have no replay, but the rest of
    // these fields are still kept up.
    bool overflowed;
    int32_t most_dogs; // at any one time
    bool had_computer;

    bool finished;
    size_t last_play;          // where the log's latest ENTRY_PLAY is, if nothing has followed it
    DogInput inputs[MAX_DOGS]; // as the log last gave them
} Recording;

// After world_start, with the same seed and dogs.
Recording recording_start(int64_t seed, DogSet dogs);

// Safe on a zeroed or released recording.
void recording_release(Recording *recording);

// For each starting dog, each added one, and one that changes hands. Repeating a tag costs nothing,
// and any after MAX_ROLES are left out.
void recording_tag_dog(Recording *recording, int32_t dog, const char *name, int32_t coat,
                       bool computer);

void recording_add_dog(Recording *recording, const World *world, int32_t dog);
void recording_remove_dog(Recording *recording, int32_t dog);
void recording_tick(Recording *recording, const World *world, const DogInput inputs[MAX_DOGS]);

// When the round is decided or abandoned. Whatever is recorded after this is ignored.
void recording_finish(Recording *recording, const World *world);

// NULL if the dog had no tag by then.
const DogTag *recording_tag_at(const Recording *recording, int32_t dog, int32_t tick);

static inline int32_t recording_last_step(const Recording *recording) {
    return recording->ticks / TICKS_PER_STEP;
}
