// `simulate`: one round with no socket, as fast as it will go.
#include <inttypes.h>

#include "base/memory.h"
#include "base/os.h"
#include "base/print_json.h"
#include "commands.h"
#include "herder/team.h"
#include "level/level_file.h"
#include "replay/replay_file.h"
#include "script/script.h"
#include "script/trace.h"

enum { DEFAULT_SECONDS = 30 * 60, UNSET = -1 };

typedef struct {
    const char *level, *script, *record;
    int64_t seed, sheep, bots, seconds;
    bool trace;
} Request;

typedef struct {
    World world;
    const Script *script; // NULL when bots play, or nobody
    DogSet bots;
    int64_t step_nanos;
    Recording *recording; // NULL unless one was asked for
} Round;

static void play_step(Round *round, Team *team, Frame *frame) {
    World *world = &round->world;
    if (round->bots != 0) {
        frame_capture(frame, world);
    }
    for (int32_t i = 0; i < TICKS_PER_STEP; i++) {
        DogInput inputs[MAX_DOGS] = {{0}};
        team_steer(team, round->bots, world, frame, inputs);
        for (int32_t k = 0; round->script != NULL && k < round->script->dog_count; k++) {
            inputs[k] = script_input(round->script, k, world->tick);
        }
        const int64_t began = os_nanos();
        world_tick(world, inputs);
        round->step_nanos += os_nanos() - began;
        if (round->recording != NULL) {
            recording_tick(round->recording, world, inputs);
        }
    }
}

static void play(Round *round, int64_t steps, bool tracing) {
    Trace trace = {.out = stdout};
    Team team = {0};
    Frame frame = frame_make(round->world.level);
    const int64_t began = os_nanos();
    const int64_t cpu_before = os_cpu_nanos();
    for (int64_t step = 0;; step++) {
        if (tracing) {
            trace_write(&trace, &round->world);
        }
        if (step == steps || world_won(&round->world) || world_lost(&round->world)) {
            break;
        }
        play_step(round, &team, &frame);
    }
    // Reading the CPU clock costs as much as a small flock's tick, so ticks are timed on the wall
    // clock, and scaled by the share of the whole run for which this thread had a processor.
    const double share =
        (double)(os_cpu_nanos() - cpu_before) / (double)max64(os_nanos() - began, 1);
    round->step_nanos = (int64_t)((double)round->step_nanos * (share < 1 ? share : 1));
    frame_release(&frame);
    team_release(&team);
}

static ExitStatus report(const Round *round) {
    const World *world = &round->world;
    const json_int_t steps = world->tick / TICKS_PER_STEP;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(world));
    return print_json(json_pack("{sb sf si si ss sI sI}", "won", world_won(world), "seconds",
                                (double)steps / STEPS_PER_SECOND, "sheep", world->sheep_count,
                                "penned", world->penned, "hash", hash, "sheep_steps",
                                steps * world->sheep_count, "step_cpu_ns",
                                (json_int_t)round->step_nanos));
}

static Recording start_recording(int64_t seed, int32_t dogs, bool computer) {
    Recording recording = recording_start(seed, dog_set_first(dogs));
    for (int32_t k = 0; k < dogs; k++) {
        char name[NAME_CAPACITY];
        snprintf(name, sizeof name, "Dog %d", k + 1);
        recording_tag_dog(&recording, k, name, k, computer);
    }
    return recording;
}

static bool play_and_record(Round *round, const Request *request, int64_t steps, Problem *problem) {
    play(round, steps, request->trace);
    if (round->recording == NULL) {
        return true;
    }
    recording_finish(round->recording, &round->world);
    return replay_write(request->record, round->world.level, round->recording, NULL, problem);
}

static bool within_rules(const Level *level, int32_t dogs, Problem *problem) {
    const Rules rules = level->rules;
    if (dogs > rules_max_dogs(rules)) {
        return FAIL(problem, "%s rules allow at most %d dogs, not %d", rules_name(rules),
                    rules_max_dogs(rules), dogs);
    }
    return level->sheep_count <= rules_max_sheep(rules) ||
           FAIL(problem, "%s rules allow at most %d sheep, not %d", rules_name(rules),
                rules_max_sheep(rules), level->sheep_count);
}

static ExitStatus simulate(const Command *command, const Request *request, const Level *level,
                           const Script *script) {
    int32_t bots = request->bots != UNSET ? (int32_t)request->bots : level->intended_dogs;
    int64_t steps =
        (request->seconds != UNSET ? request->seconds : DEFAULT_SECONDS) * STEPS_PER_SECOND;
    if (script != NULL) {
        bots = 0;
        steps = request->seconds != UNSET ? min64(steps, script->step_count) : script->step_count;
    }
    const int32_t dogs = script != NULL ? script->dog_count : max32(bots, 1);
    Problem problem;
    if (!within_rules(level, dogs, &problem)) {
        return command_misused(command, &problem);
    }

    Terrain terrain = terrain_make(level);
    Recording recording = start_recording(request->seed, dogs, bots > 0);
    Round round = {world_make(level, &terrain), script, dog_set_first(bots), 0,
                   request->record != NULL ? &recording : NULL};
    ExitStatus status = STATUS_DONE;
    if (world_start(&round.world, request->seed, dog_set_first(dogs), &problem) &&
        play_and_record(&round, request, steps, &problem)) {
        status = request->trace ? finish_output() : report(&round);
    } else {
        status = command_failed(command, &problem);
    }
    recording_release(&recording);
    world_release(&round.world);
    terrain_release(&terrain);
    return status;
}

static ExitStatus load_and_simulate(const Command *command, const Request *request) {
    Problem problem;
    if (request->level == NULL || (request->script != NULL && request->bots != UNSET)) {
        problem_set(&problem, request->level == NULL ? "--level is missing"
                                                     : "give --bots or --script, not both");
        return command_misused(command, &problem);
    }
    Level level = {0};
    Script script = {0};
    ExitStatus status = STATUS_DONE;
    if (level_load(request->level, &level, &problem) &&
        (request->script == NULL || script_load(request->script, &script, &problem))) {
        level.sheep_count = request->sheep != UNSET ? (int32_t)request->sheep : level.sheep_count;
        status = simulate(command, request, &level, request->script != NULL ? &script : NULL);
    } else {
        status = command_failed(command, &problem);
    }
    script_release(&script);
    level_release(&level);
    return status;
}

ExitStatus simulate_command(int argc, char **argv) {
    Request request = {.seed = 1, .sheep = UNSET, .bots = UNSET, .seconds = UNSET};
    const Option options[] = {
        {"level", "LEVEL", "A shipped level's name or a map file", .text = &request.level},
        {"seed", "N", "Decides the round (default 1)", .number = &request.seed, INT64_MIN,
         INT64_MAX},
        {"sheep", "N", "In place of the level's count", .number = &request.sheep, 1, MAX_SHEEP},
        {"bots", "N", "Computer dogs; 0 leaves one dog standing (default: the level's)",
         .number = &request.bots, 0, MAX_DOGS},
        {"script", "FILE", "Moves for the dogs, in place of bots", .text = &request.script},
        {"seconds", "N", "Stop after this much game time (default 1800, or the whole script)",
         .number = &request.seconds, 0, MAX_SCRIPT_STEPS / STEPS_PER_SECOND},
        {"trace", "", "Print every step in place of the result", .flag = &request.trace},
        {"record", "FILE", "Write a replay of the round", .text = &request.record},
    };
    const Command command = {
        .name = "sheepdog-server simulate",
        .usage = "--level LEVEL [OPTIONS]\n\nPlays one round and prints the result as JSON.",
        .options = options,
        .option_count = COUNT_OF(options)};
    ExitStatus status = STATUS_DONE;
    return command_parse(&command, argc, argv, &status) ? load_and_simulate(&command, &request)
                                                        : status;
}
