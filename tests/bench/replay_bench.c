// What it costs to record a round, to write its replay and to watch it.
#include <stdio.h>
#include <sys/stat.h>

#include "benches.h"
#include "playback/playback.h"
#include "replay/take.h"
#include "support/scratch.h"

enum { SEED = 7002, LAST_STEP = 10 * 60 * STEPS_PER_SECOND, SEEKS = 50, FRAMES = 1200 };

static double millis_since(int64_t began) {
    return (double)(os_cpu_nanos() - began) / 1e6;
}

static double timed_update(Playback *playback, Micros now) {
    Problem problem;
    const int64_t began = os_cpu_nanos();
    if (playback_update(playback, now, &problem) == NULL) {
        puts(problem.text);
    }
    return millis_since(began);
}

static void watch(Replay *replay) {
    Playback *playback = playback_create(replay);
    Random random = random_seeded(SEED);
    double worst_seek = 0;
    for (int32_t i = 0; i < SEEKS; i++) {
        playback_seek(playback, playback_length(playback) / 1000 * random_below(&random, 1000));
        worst_seek = fmax(worst_seek, timed_update(playback, 0));
    }
    playback_seek(playback, playback_length(playback) / 4);
    timed_update(playback, 0);
    double total = 0;
    double worst = 0;
    for (int32_t i = 1; i <= FRAMES; i++) {
        const double millis = timed_update(playback, i * SECOND / 60);
        total += millis;
        worst = fmax(worst, millis);
    }
    printf(" %8.1f %9.2f %8.1f\n", worst_seek, total / FRAMES, worst);
    playback_destroy(playback);
}

static void measure(const char *level, int32_t idle_minutes, const char *path) {
    Take *take = take_start(level, 0, SEED);
    while (take->world.tick < idle_minutes * 60 * TICKS_PER_SECOND) {
        take_tick(take, (DogInput[MAX_DOGS]){{0}});
    }
    take_finish(take, LAST_STEP);
    Problem problem;
    const int64_t began = os_cpu_nanos();
    const bool written = replay_write(path, &take->level, &take->recording, NULL, &problem);
    const double write_millis = millis_since(began);
    Replay *replay = written ? replay_open(path, &problem) : NULL;
    struct stat file;
    if (replay == NULL || stat(path, &file) != 0) {
        puts(problem.text);
    } else {
        printf("%-9s %7d %8.1f %9.1f %9.0f", level, take->recording.ticks / TICKS_PER_SECOND,
               (double)take->recording.log.size / 1024, (double)file.st_size / 1024, write_millis);
        watch(replay);
    }
    take_destroy(take);
}

void bench_replay(void) {
    puts("Replays of bots' rounds, cut at ten minutes (CPU time; the worst of 50 seeks)");
    printf("%-9s %7s %8s %9s %9s %8s %9s %8s\n", "level", "seconds", "log KiB", "file KiB",
           "write ms", "seek ms", "scene ms", "worst");
    const Path folder = scratch_make();
    const Path path = path_format("%s/bench.replay", folder.text);
    measure("paddock", 0, path.text);
    measure("downs", 0, path.text);
    measure("stampede", 6, path.text); // or it would be won in far less than ten
    scratch_remove(&folder);
}
