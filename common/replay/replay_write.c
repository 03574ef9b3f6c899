#include "base/draft.h"
#include "level/level_check.h"
#include "replay/chunk.h"
#include "replay/head.h"
#include "replay/rerun.h"
#include "replay/sections.h"

typedef struct {
    FILE *file;
    const Level *level;
    int32_t last_step;
    const atomic_bool *cancel;
    Chunk chunk;
} Writer;

static bool write_frame(void *context, int32_t step, const Frame *frame, Problem *problem) {
    Writer *writer = context;
    Chunk *chunk = &writer->chunk;
    if (writer->cancel != NULL && atomic_load(writer->cancel)) {
        return FAIL(problem, "writing it was cancelled");
    }
    if (step % CHUNK_STEPS == 0) {
        chunk_begin_writing(chunk, writer->level,
                            chunk_length(step / CHUNK_STEPS, writer->last_step));
    }
    chunk_write(chunk, frame);
    return chunk->done < chunk->steps ||
           section_write(writer->file, buffer_bytes(&chunk->plain), problem);
}

static bool write_sections(Writer *writer, const Recording *recording, Problem *problem) {
    Buffer head = head_pack(writer->level, recording);
    const bool written = sections_write_start(writer->file, problem) &&
                         section_write(writer->file, buffer_bytes(&head), problem) &&
                         section_write(writer->file, buffer_bytes(&recording->log), problem) &&
                         rerun(writer->level, recording, write_frame, writer, problem);
    buffer_release(&head);
    chunk_release(&writer->chunk);
    return written;
}

static bool write_file(const char *path, Writer *writer, const Recording *recording,
                       Problem *problem) {
    if (recording->overflowed) {
        return FAIL(problem, "the round was too long to keep a replay of");
    }
    // A level that was altered after loading might be one that no reader would accept.
    if (!level_check(writer->level, problem)) {
        problem_locate(problem, "its level");
        return false;
    }
    Draft draft;
    if (!draft_open(&draft, path, problem)) {
        return false;
    }
    writer->file = draft.file;
    if (!write_sections(writer, recording, problem)) {
        draft_discard(&draft);
        return false;
    }
    return draft_commit(&draft, problem);
}

bool replay_write(const char *path, const Level *level, const Recording *recording,
                  const atomic_bool *cancel, Problem *problem) {
    Writer writer = {.level = level, .last_step = recording_last_step(recording), .cancel = cancel};
    if (!write_file(path, &writer, recording, problem)) {
        problem_locate(problem, "%s", path);
        return false;
    }
    return true;
}
