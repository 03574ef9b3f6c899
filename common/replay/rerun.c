#include "replay/rerun.h"

#include "replay/log_entry.h"

typedef struct {
    World world;
    Frame frame;
    DogInput inputs[MAX_DOGS];
    Bytes log;
    size_t at;
    int32_t ticks_due;
} Rerun;

bool rerun_differs(Problem *problem, int32_t tick, const char *what) {
    return FAIL(problem, "played again, it first differs at tick %d (%.2f s), in %s", tick,
                (double)tick / TICKS_PER_SECOND, what);
}

static bool damaged(const Rerun *run, Problem *problem) {
    return FAIL(problem, "its inputs are damaged at tick %d", run->world.tick);
}

static bool obey(Rerun *run, EntryKind kind, int32_t number, uint64_t payload, Problem *problem) {
    DogInput *input = &run->inputs[number];
    switch (kind) {
    case ENTRY_PLAY:
        run->ticks_due = number + 1;
        return run->world.present != 0 || damaged(run, problem);
    case ENTRY_HEADING:
        input->heading = (uint8_t)payload;
        return payload < HEADINGS || damaged(run, problem);
    case ENTRY_MANNER:
        *input = input_in_manner(input->heading, (uint8_t)payload);
        return true;
    case ENTRY_ADD:
        world_add_dog(&run->world, number);
        return true;
    case ENTRY_REMOVE:
        world_remove_dog(&run->world, number);
        return true;
    default:
        return payload == world_hash(&run->world) ||
               rerun_differs(problem, run->world.tick, "the world's hash");
    }
}

// Obeys all that the log holds before the next tick.
static bool catch_up(Rerun *run, Problem *problem) {
    static const size_t payload_sizes[ENTRY_KINDS] = {
        [ENTRY_HEADING] = 1, [ENTRY_MANNER] = 1, [ENTRY_HASH] = HASH_SIZE};
    while (run->ticks_due == 0 && run->at < run->log.size) {
        const uint8_t first = run->log.data[run->at++];
        const EntryKind kind = (EntryKind)(first >> 4);
        if (kind >= ENTRY_KINDS || payload_sizes[kind] > run->log.size - run->at) {
            return damaged(run, problem);
        }
        uint64_t payload = 0;
        for (size_t i = 0; i < payload_sizes[kind]; i++) {
            payload |= (uint64_t)run->log.data[run->at++] << 8 * i;
        }
        if (!obey(run, kind, first & ENTRY_NUMBER, payload, problem)) {
            return false;
        }
    }
    return true;
}

static bool play(Rerun *run, int32_t ticks, RerunWatcher *watch, void *context, Problem *problem) {
    for (int32_t tick = 0; catch_up(run, problem); tick++) {
        if (tick % TICKS_PER_STEP == 0) {
            frame_capture(&run->frame, &run->world);
            if (!watch(context, tick / TICKS_PER_STEP, &run->frame, problem)) {
                return false;
            }
        }
        if (tick == ticks || run->ticks_due == 0) {
            return (tick == ticks && run->ticks_due == 0) || damaged(run, problem);
        }
        world_tick(&run->world, run->inputs);
        run->ticks_due--;
    }
    return false;
}

bool rerun(const Level *level, const Recording *recording, RerunWatcher *watch, void *context,
           Problem *problem) {
    Terrain terrain = terrain_make(level);
    Rerun run = {.world = world_make(level, &terrain),
                 .frame = frame_make(level),
                 .log = buffer_bytes(&recording->log)};
    const bool same = world_start(&run.world, recording->seed, recording->starting_dogs, problem) &&
                      play(&run, recording->ticks, watch, context, problem) &&
                      (world_won(&run.world) == recording->won ||
                       rerun_differs(problem, recording->ticks, "whether it is won"));
    frame_release(&run.frame);
    world_release(&run.world);
    terrain_release(&terrain);
    return same;
}
