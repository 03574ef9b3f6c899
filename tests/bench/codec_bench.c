// The time that the snapshot writer and reader take, with receipts three steps behind.
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "benches.h"
#include "replay/take.h"
#include "snapshot/reader.h"
#include "snapshot/writer.h"

enum { LAG = 3, SEED = 7001, STEPS = 120 * STEPS_PER_SECOND };

typedef struct {
    SnapshotWriter *writer;
    SnapshotReader *reader;
    Receipt receipts[LAG];
    uint8_t bytes[MAX_SNAPSHOT_BYTES];
    size_t size;
} Stream;

typedef struct {
    int64_t sprites, bytes, write_nanos, read_nanos;
} Totals;

static void stream_step(Stream *streams, int32_t dogs, const World *world, const Frame *frame,
                        Totals *totals) {
    const int32_t step = world->tick / TICKS_PER_STEP;
    const int64_t began = os_cpu_nanos();
    for (int32_t k = 0; k < dogs; k++) {
        const SnapshotRequest request = {step,
                                         frame,
                                         {.dog = world->dogs[k], .input_steps = step},
                                         VIEW_WIDTH,
                                         MAX_SNAPSHOT_BYTES};
        snapshot_writer_confirm(streams[k].writer, streams[k].receipts[step % LAG]);
        streams[k].size = snapshot_write(streams[k].writer, &request, streams[k].bytes);
    }
    const int64_t written = os_cpu_nanos();
    for (int32_t k = 0; k < dogs; k++) {
        if (!snapshot_read(streams[k].reader, step, streams[k].bytes, streams[k].size)) {
            abort();
        }
        streams[k].receipts[step % LAG] = snapshot_receipt(streams[k].reader);
        totals->sprites += snapshot_picture(streams[k].reader)->sightings + dogs;
        totals->bytes += (int64_t)streams[k].size;
    }
    totals->write_nanos += written - began;
    totals->read_nanos += os_cpu_nanos() - written;
}

static Totals drive(Take *take) {
    const World *world = &take->world;
    const int32_t dogs = take->level.intended_dogs;
    Stream streams[MAX_DOGS] = {{0}};
    for (int32_t k = 0; k < dogs; k++) {
        streams[k].writer = snapshot_writer_create(world->level, 0);
        streams[k].reader = snapshot_reader_create(world->level);
    }
    Totals totals = {0};
    while (world->tick < STEPS * TICKS_PER_STEP && !world_won(world)) {
        take_step(take);
        stream_step(streams, dogs, world, &take->frame, &totals);
    }
    for (int32_t k = 0; k < dogs; k++) {
        snapshot_writer_destroy(streams[k].writer);
        snapshot_reader_destroy(streams[k].reader);
    }
    return totals;
}

static void measure(const char *name) {
    Take *take = take_start(name, 0, SEED);
    const Totals totals = drive(take);
    const double sprites = (double)totals.sprites;
    printf("%-10s %10.0f %10.2f %10.1f %10.1f\n", name,
           sprites * TICKS_PER_STEP / take->world.tick / take->level.intended_dogs,
           (double)totals.bytes * 8 / sprites, (double)totals.write_nanos / sprites,
           (double)totals.read_nanos / sprites);
    take_destroy(take);
}

void bench_codec(void) {
    puts("Snapshot coding, for each sprite sent (choosing them included)");
    printf("%-10s %10s %10s %10s %10s\n", "level", "sprites", "bits", "encode ns", "decode ns");
    measure("paddock");
    measure("meadow");
    measure("downs");
    measure("stampede");
}
