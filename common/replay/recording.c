#include "replay/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "replay/log_entry.h"

// Hashing a flock costs about as much as stepping it, so this adds a hundredth.
enum { TICKS_PER_HASH = 5 * TICKS_PER_SECOND };

#define NO_PLAY SIZE_MAX

Recording recording_start(int64_t seed, DogSet dogs) {
    return (Recording){.seed = seed,
                       .starting_dogs = dogs,
                       .most_dogs = __builtin_popcount(dogs),
                       .last_play = NO_PLAY};
}

void recording_release(Recording *recording) {
    free(recording->roles);
    buffer_release(&recording->log);
    *recording = (Recording){0};
}

static bool is_logging(const Recording *recording) {
    return !recording->finished && !recording->overflowed;
}

static void overflow(Recording *recording) {
    recording->overflowed = true;
    buffer_release(&recording->log);
}

static void log_entry(Recording *recording, EntryKind kind, int32_t number, uint64_t payload,
                      size_t payload_size) {
    if (!is_logging(recording)) {
        return;
    }
    Buffer *log = &recording->log;
    if (log->size + 1 + payload_size > (size_t)recording->most_dogs * RECORDED_BYTES_PER_DOG) {
        overflow(recording);
        return;
    }
    recording->last_play = kind == ENTRY_PLAY ? log->size : NO_PLAY;
    uint8_t *entry = buffer_reserve(log, 1 + payload_size);
    entry[0] = (uint8_t)((int32_t)kind << 4 | number);
    for (size_t i = 0; i < payload_size; i++) {
        entry[1 + i] = (uint8_t)(payload >> 8 * i);
    }
    log->size += 1 + payload_size;
}

const DogTag *recording_tag_at(const Recording *recording, int32_t dog, int32_t tick) {
    for (int32_t i = recording->role_count - 1; i >= 0; i--) {
        if (recording->roles[i].dog == dog && recording->roles[i].tick <= tick) {
            return &recording->roles[i].tag;
        }
    }
    return NULL;
}

void recording_tag_dog(Recording *recording, int32_t dog, const char *name, int32_t coat,
                       bool computer) {
    Role role = {recording->ticks, dog, {.coat = (uint8_t)coat, .computer = computer}};
    TEXT_COPY(role.tag.name, name);
    const DogTag *known = recording_tag_at(recording, dog, recording->ticks);
    if (recording->finished || (known != NULL && strcmp(known->name, role.tag.name) == 0 &&
                                known->coat == coat && known->computer == computer)) {
        return;
    }
    recording->had_computer |= computer;
    if (recording->role_count == MAX_ROLES) {
        return;
    }
    if (recording->roles == NULL) {
        recording->roles = allocate_uncleared(MAX_ROLES * sizeof(Role));
    }
    recording->roles[recording->role_count++] = role;
}

void recording_add_dog(Recording *recording, const World *world, int32_t dog) {
    if (!recording->finished) {
        recording->most_dogs = max32(recording->most_dogs, __builtin_popcount(world->present));
        log_entry(recording, ENTRY_ADD, dog, 0, 0);
    }
}

void recording_remove_dog(Recording *recording, int32_t dog) {
    log_entry(recording, ENTRY_REMOVE, dog, 0, 0);
}

static void log_input(Recording *recording, int32_t dog, DogInput input) {
    const DogInput before = recording->inputs[dog];
    if (input.heading != before.heading) {
        log_entry(recording, ENTRY_HEADING, dog, input.heading, 1);
    }
    if (input_manner(input) != input_manner(before)) {
        log_entry(recording, ENTRY_MANNER, dog, input_manner(input), 1);
    }
    recording->inputs[dog] = input;
}

static void log_play(Recording *recording) {
    if (is_logging(recording) && recording->last_play != NO_PLAY &&
        recording->log.data[recording->last_play] < ENTRY_NUMBER) {
        recording->log.data[recording->last_play]++;
    } else {
        log_entry(recording, ENTRY_PLAY, 0, 0, 0);
    }
}

static void log_hash(Recording *recording, const World *world) {
    if (is_logging(recording)) {
        log_entry(recording, ENTRY_HASH, 0, world_hash(world), HASH_SIZE);
    }
}

void recording_tick(Recording *recording, const World *world, const DogInput inputs[MAX_DOGS]) {
    const bool waited = world->tick == recording->ticks;
    if (recording->finished || waited) {
        return;
    }
    recording->ticks = world->tick;
    if (recording->ticks > MAX_RECORDED_TICKS) {
        overflow(recording);
    }
    for (uint32_t dogs = world->present; dogs != 0; dogs &= dogs - 1) {
        const int32_t dog = __builtin_ctz(dogs);
        log_input(recording, dog, inputs[dog]);
    }
    log_play(recording);
    if (world->tick % TICKS_PER_HASH == 0) {
        log_hash(recording, world);
    }
}

void recording_finish(Recording *recording, const World *world) {
    if (!recording->finished) {
        log_hash(recording, world);
        recording->won = world_won(world);
        recording->finished = true;
    }
}
