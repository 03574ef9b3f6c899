// What a player's link carries over a 100 ms round trip while bots drive the flock, beside what
// byte planes of deltas through zstd would take for the same sprites.
#include <stdio.h>
#include <string.h>
#include <zstd.h>

#include "benches.h"
#include "support/rig.h"

enum { SEED = 7002, ZSTD_LAG = 3, ZSTD_LEVEL = 3, MOST_SPRITES = MAX_SHEEP + MAX_DOGS };
#define LONGEST_RUN (90 * SECOND)

typedef struct {
    int64_t snapshots;
    int64_t sprites, moving, bytes, zstd_bytes;
} Tally;

typedef struct {
    int32_t count;
    uint8_t planes[3][MOST_SPRITES];
} Deltas;

static void add_delta(Deltas *deltas, int32_t x, int32_t y, int32_t look) {
    deltas->planes[0][deltas->count] = (uint8_t)x;
    deltas->planes[1][deltas->count] = (uint8_t)y;
    deltas->planes[2][deltas->count++] = (uint8_t)look;
}

static size_t compressed_size(Deltas *deltas) {
    const size_t count = (size_t)deltas->count;
    uint8_t *packed = (uint8_t *)deltas->planes;
    memmove(packed + count, deltas->planes[1], count);
    memmove(packed + 2 * count, deltas->planes[2], count);
    uint8_t out[ZSTD_COMPRESSBOUND(sizeof deltas->planes)];
    return ZSTD_compress(out, sizeof out, packed, 3 * count, ZSTD_LEVEL);
}

static void count_snapshot(void *context, const Rig *rig, const Seat *seat) {
    Tally *tally = context;
    const Picture *picture = match_picture(netplay_match(seat->netplay));
    if (picture == NULL || tally->snapshots == seat->checked || picture->step <= COUNTDOWN_STEPS) {
        return;
    }
    tally->snapshots = seat->checked;
    const Frame *now = &picture->frame;
    const Frame *then = &rig_truth(rig, picture->step - ZSTD_LAG)->frame;
    Deltas deltas;
    deltas.count = 0;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogSprite a = now->dogs[k];
        const DogSprite b = then->dogs[k];
        if (dog_set_has(now->present, k)) {
            add_delta(&deltas, a.x - b.x, a.y - b.y,
                      (a.facing ^ b.facing) | (a.gait ^ b.gait) << 2);
        }
    }
    for (int32_t id = 0; id < now->sheep_count; id++) {
        const SheepSprite a = now->sheep[id];
        const SheepSprite b = then->sheep[id];
        if (a.look != LOOK_UNSEEN && picture->seen_at[id] == picture->step) {
            add_delta(&deltas, a.x - b.x, a.y - b.y, a.look ^ b.look);
            tally->moving += look_gait(a.look) >= GAIT_WALK;
        }
    }
    tally->sprites += deltas.count;
    tally->bytes += (int64_t)picture->size;
    tally->zstd_bytes += (int64_t)compressed_size(&deltas);
}

static void measure(const char *level, int32_t dogs) {
    Rig *rig = rig_create(level, SEED, NULL);
    Tally tallies[MAX_DOGS] = {{0}};
    for (int32_t k = 0; k < dogs; k++) {
        Seat *seat = rig_join(rig, HOME_LINK);
        seat->watch = count_snapshot;
        seat->watcher = &tallies[k];
    }
    rig_run(rig, COUNTDOWN_STEPS * STEP_TIME + SECOND / 2);
    for (int32_t k = 0; k < dogs; k++) {
        rig->seats[k].relay.bytes[UP] = rig->seats[k].relay.bytes[DOWN] = 0;
    }
    const Micros began = rig->now;
    rig_run_until_won(rig, LONGEST_RUN);

    Tally all = {0};
    int64_t most[2] = {0, 0};
    size_t largest = 0;
    for (int32_t k = 0; k < dogs; k++) {
        const Relay *relay = &rig->seats[k].relay;
        all = (Tally){0, all.sprites + tallies[k].sprites, all.moving + tallies[k].moving,
                      all.bytes + tallies[k].bytes, all.zstd_bytes + tallies[k].zstd_bytes};
        most[UP] = max64(most[UP], relay->bytes[UP]);
        most[DOWN] = max64(most[DOWN], relay->bytes[DOWN]);
        largest = relay->largest > largest ? relay->largest : largest;
    }
    const double kilobyte_seconds = (double)(rig->now - began) / MILLISECOND;
    const double sprites = (double)all.sprites;
    printf("%-10s %5d %10.2f %8.2f %9zu %8.0f%% %8.2f %8.2f\n", level, dogs,
           (double)most[DOWN] / kilobyte_seconds, (double)most[UP] / kilobyte_seconds, largest,
           (double)all.moving * 100 / sprites, (double)all.bytes * 8 / sprites,
           (double)all.zstd_bytes * 8 / sprites);
    rig_destroy(rig);
}

void bench_stream(void) {
    puts("The busiest player's link at a 100 ms round trip, and bits for each sprite sent");
    printf("%-10s %5s %10s %8s %9s %9s %8s %8s\n", "level", "dogs", "down kB/s", "up kB/s",
           "largest", "moving", "bits", "zstd");
    measure("classic", 4);
    measure("meadow", 4);
    measure("downs", 8);
    measure("stampede", 16);
}
