#include "replay/head.h"

#include <stdlib.h>

#include "base/memory.h"
#include "protocol/level_packing.h"
#include "replay/sections.h"

enum { REPLAY_FORMAT = 1 };

static void pack_role(Packing *packing, Role *role) {
    int32_t coat = role->tag.coat;
    pack_number(packing, &role->tick, 0, MAX_RECORDED_TICKS);
    pack_number(packing, &role->dog, 0, MAX_DOGS - 1);
    pack_text(packing, role->tag.name, NAME_CAPACITY);
    pack_number(packing, &coat, 0, UINT8_MAX);
    pack_flag(packing, &role->tag.computer);
    role->tag.coat = (uint8_t)coat;
}

static void pack_fields(Packing *packing, int32_t *rules_version, Bytes *level, Recording *round) {
    uint64_t seed = (uint64_t)round->seed;
    int32_t dogs = round->starting_dogs;
    pack_number(packing, rules_version, 1, INT32_MAX);
    pack_bytes(packing, level, MAX_SECTION_SIZE);
    pack_bits(packing, &seed);
    pack_number(packing, &dogs, 0, UINT16_MAX);
    pack_number(packing, &round->ticks, 0, MAX_RECORDED_TICKS);
    pack_flag(packing, &round->won);
    pack_number(packing, &round->most_dogs, 0, MAX_DOGS);
    pack_flag(packing, &round->had_computer);
    pack_number(packing, &round->role_count, 0, MAX_ROLES);
    for (int32_t i = 0; i < round->role_count; i++) {
        Role role = round->roles[i];
        pack_role(packing, &role);
        if (packing->reading) {
            round->roles[i] = role;
        }
    }
    round->seed = (int64_t)seed;
    round->starting_dogs = (DogSet)dogs;
}

static size_t write_head(uint8_t *out, Bytes level, Recording round) {
    Packing packing = packing_writer(out);
    pack_number(&packing, &(int32_t){REPLAY_FORMAT}, 1, INT32_MAX);
    pack_fields(&packing, &(int32_t){RULES_VERSION}, &level, &round);
    return packing.at;
}

Buffer head_pack(const Level *level, const Recording *recording) {
    size_t level_size = 0;
    uint8_t *packed_level = level_pack(level, &level_size);
    const Bytes level_bytes = {packed_level, level_size};
    Buffer head = {0};
    uint8_t *out = buffer_reserve(&head, write_head(NULL, level_bytes, *recording));
    head.size = write_head(out, level_bytes, *recording);
    free(packed_level);
    return head;
}

bool head_unpack(Bytes packed, ReplayInfo *info, Problem *problem) {
    Packing packing = packing_reader(packed);
    int32_t format = 0;
    pack_number(&packing, &format, 1, INT32_MAX);
    if (format > REPLAY_FORMAT) {
        return FAIL(problem,
                    "a newer Sheepdog made it (replay format %d, and this one reads up to %d); "
                    "update the game",
                    format, REPLAY_FORMAT);
    }
    Bytes level = {0};
    info->recording.roles = allocate(MAX_ROLES, sizeof(Role));
    pack_fields(&packing, &info->rules_version, &level, &info->recording);
    info->last_step = recording_last_step(&info->recording);
    if (!packing_complete(&packing)) {
        return FAIL(problem, "its heading is damaged");
    }
    if (!level_unpack(level, &info->level, problem)) {
        problem_locate(problem, "its level");
        return false;
    }
    return true;
}
