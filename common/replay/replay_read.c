#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "replay/chunk.h"
#include "replay/head.h"
#include "replay/sections.h"

enum { NO_CHUNK = -1 };

struct Replay {
    Path path;
    FILE *file;
    ReplayInfo info;
    Section *chunk_sections;
    int32_t chunk_index; // of the one that is loaded
    Chunk chunk;
};

static bool read_head(Replay *replay, Section *section, Problem *problem) {
    Buffer head = {0};
    const bool sound = sections_read_start(replay->file, section, problem) &&
                       section_find(replay->file, *section, section, problem) &&
                       section_read(replay->file, *section, &head, problem) &&
                       head_unpack(buffer_bytes(&head), &replay->info, problem);
    buffer_release(&head);
    return sound;
}

static bool survey(Replay *replay, Problem *problem) {
    Section section;
    if (!read_head(replay, &section, problem) ||
        !section_find(replay->file, section, &section, problem) ||
        !section_read(replay->file, section, &replay->info.recording.log, problem)) {
        return false;
    }
    const int32_t count = chunk_count(replay->info.last_step);
    replay->chunk_sections = allocate((size_t)count, sizeof(Section));
    for (int32_t i = 0; i < count; i++) {
        if (!section_find(replay->file, section, &section, problem)) {
            return false;
        }
        replay->chunk_sections[i] = section;
    }
    return section_is_last(replay->file, section) ||
           FAIL(problem, "it is damaged: something follows its last frame");
}

Replay *replay_open(const char *path, Problem *problem) {
    Replay *replay = allocate(1, sizeof *replay);
    replay->path = path_format("%s", path);
    replay->chunk_index = NO_CHUNK;
    replay->file = fopen(path, "rb");
    if (replay->file != NULL ? survey(replay, problem)
                             : FAIL(problem, "cannot open it: %s", strerror(errno))) {
        return replay;
    }
    problem_locate(problem, "%s", path);
    replay_close(replay);
    return NULL;
}

void replay_close(Replay *replay) {
    if (replay == NULL) {
        return;
    }
    if (replay->file != NULL) {
        fclose(replay->file);
    }
    level_release(&replay->info.level);
    recording_release(&replay->info.recording);
    chunk_release(&replay->chunk);
    free(replay->chunk_sections);
    free(replay);
}

const ReplayInfo *replay_info(const Replay *replay) {
    return &replay->info;
}

static bool go_to(Replay *replay, int32_t step, Problem *problem) {
    Chunk *chunk = &replay->chunk;
    const int32_t index = step / CHUNK_STEPS;
    const int32_t wanted = step % CHUNK_STEPS + 1;
    const bool loaded = index == replay->chunk_index;
    if (!loaded &&
        !section_read(replay->file, replay->chunk_sections[index], &chunk->plain, problem)) {
        return false;
    }
    if (!loaded || chunk->done > wanted) {
        chunk_begin_reading(chunk, &replay->info.level,
                            chunk_length(index, replay->info.last_step));
    }
    while (chunk->done < wanted) {
        if (!chunk_read(chunk)) {
            return FAIL(problem, "its frames are damaged by tick %d", step * TICKS_PER_STEP);
        }
    }
    return true;
}

const Frame *replay_frame(Replay *replay, int32_t step, Problem *problem) {
    assert(step >= 0 && step <= replay->info.last_step);
    if (!go_to(replay, step, problem)) {
        replay->chunk_index = NO_CHUNK;
        problem_locate(problem, "%s", replay->path.text);
        return NULL;
    }
    replay->chunk_index = step / CHUNK_STEPS;
    return &replay->chunk.frame;
}
