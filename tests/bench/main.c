// Runs the benchmarks that are named, or all of them.
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "benches.h"

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } benches[] = {
        {"flock", bench_flock}, {"codec", bench_codec},   {"stream", bench_stream},
        {"feel", bench_feel},   {"replay", bench_replay}, {"records", bench_records},
        {"frame", bench_frame}, {"waits", bench_waits},   {"stall", bench_stall},
    };
    int run = 0;
    for (size_t i = 0; i < COUNT_OF(benches); i++) {
        if (argc == 1 || strcmp(argv[1], benches[i].name) == 0) {
            benches[i].run();
            puts("");
            fflush(stdout);
            run++;
        }
    }
    if (run == 0) {
        fprintf(stderr, "There is no benchmark named %s. There are:", argv[1]);
        for (size_t i = 0; i < COUNT_OF(benches); i++) {
            fprintf(stderr, " %s", benches[i].name);
        }
        fputs("\n", stderr);
    }
    return run > 0 ? 0 : 2;
}
