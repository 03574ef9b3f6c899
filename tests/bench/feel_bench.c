// How the game feels over good and bad links, from the frames that players are shown.
#include <stdio.h>
#include <stdlib.h>

#include "benches.h"
#include "support/watcher.h"

enum { SEED = 7003, DOGS = 4 };

typedef struct {
    Watcher watched;
    int64_t corrections, ticks, barks_sent, barks_played, wrong, lost;
    Micros delay;
} Feel;

static void add_seat(Feel *feel, const Rig *rig, const Seat *seat, const Watcher *watcher) {
    const Prediction *prediction = netplay_prediction(seat->netplay);
    feel->watched.frames += watcher->frames;
    feel->watched.overlaps += watcher->overlaps;
    feel->watched.popped += watcher->popped;
    feel->watched.own_barks += watcher->own_barks;
    feel->watched.moving += watcher->moving;
    feel->watched.frozen += watcher->frozen;
    feel->watched.jumped += watcher->jumped;
    feel->watched.gap += watcher->gap;
    feel->corrections += prediction->corrections;
    feel->ticks += rig_room(rig)->round.world.tick;
    feel->barks_sent += prediction->barks;
    feel->barks_played += rig->barks[seat_dog(seat)];
    feel->wrong += seat->disagreements;
    feel->lost += netplay_state(seat->netplay) != NETPLAY_PLAYING;
    feel->delay = max64(feel->delay, netplay_quality(seat->netplay).interpolation_delay);
}

// A herder that also barks now and then, as people do.
static DogInput noisy_pilot(void *context, int32_t round_tick) {
    DogInput input = pilot_controls(context, round_tick);
    input.bark |= round_tick % 400 == 399 && input.effort > 0;
    return input;
}

static DogInput hands_off(void *context, int32_t round_tick) {
    (void)context;
    (void)round_tick;
    return (DogInput){0};
}

static double percent(int64_t part, int64_t whole) {
    return (double)part * 100 / (double)max64(whole, 1);
}

static void measure_play(const char *level, const char *link, Conditions conditions) {
    Rig *rig = rig_create(level, SEED, NULL);
    Watcher watchers[DOGS];
    for (int32_t k = 0; k < DOGS; k++) {
        Seat *seat = rig_join(rig, conditions);
        seat->controls = noisy_pilot;
        seat->context = &seat->pilot;
        watcher_attach(&watchers[k], seat);
    }
    rig_run_until_won(rig, 120 * SECOND);
    for (int32_t k = 0; k < DOGS; k++) {
        rig->seats[k].controls = hands_off;
    }
    rig_run(rig, 2 * SECOND);
    Feel feel = {0};
    for (int32_t k = 0; k < DOGS; k++) {
        add_seat(&feel, rig, &rig->seats[k], &watchers[k]);
        watcher_release(&watchers[k]);
    }
    const Watcher *all = &feel.watched;
    printf(
        "%-9s %-5s %5.0f %5.0f %9.2f%% %7.2f%% %6.2f%% %6.2f%% %6lld %4lld/%lld/%lld %5lld %4lld\n",
        level, link, (double)feel.delay / MILLISECOND,
        (double)all->gap / (double)all->frames / MILLISECOND, percent(feel.corrections, feel.ticks),
        percent(all->overlaps, all->frames), percent(all->frozen, all->moving),
        percent(all->jumped, all->moving), (long long)all->popped, (long long)feel.barks_sent,
        (long long)feel.barks_played, (long long)all->own_barks, (long long)feel.wrong,
        (long long)feel.lost);
    rig_destroy(rig);
}

enum { TRIES = 11 };

static double milliseconds_to_whole_view(Rig *rig, const Seat *seat) {
    const Micros began = rig->now;
    rig_run_until_playing(rig, seat, 10 * SECOND);
    while (rig->now - began < 10 * SECOND &&
           (rig_sheep_missing(rig, seat) > 0 ||
            netplay_quality(seat->netplay).since_heard > 2 * STEP_TIME)) {
        rig_run(rig, FRAME_TIME);
    }
    return (double)(rig->now - began) / MILLISECOND;
}

static void with_a_pack(ServerSettings *settings, Level *level) {
    settings->bots = MAX_DOGS - 3;
    // Latecomers start in the thick of the flock.
    const Box flock = level->flock_areas[0];
    level->dog_starts[MAX_DOGS - 1] = level->dog_starts[MAX_DOGS - 2] =
        (Vec){flock.x + flock.width / 2, flock.y + flock.height / 2};
}

static int by_size(const void *left, const void *right) {
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static void print_median_and_worst(double waits[TRIES]) {
    qsort(waits, TRIES, sizeof *waits, by_size);
    printf(" %15.0f %6.0f", waits[TRIES / 2], waits[TRIES - 1]);
}

static void measure_recovery(const char *link, Conditions conditions) {
    Rig *rig = rig_create("stampede", SEED, with_a_pack);
    rig_join(rig, conditions);
    rig_run(rig, 10 * SECOND);
    double joining[TRIES];
    double recovering[TRIES];
    Seat *seat = NULL;
    for (int32_t i = 0; i < TRIES; i++) {
        if (seat != NULL) {
            seat->relay.conditions.loss = 0; // so that the server hears it go
            rig_leave(seat);
            rig_run(rig, SECOND / 2);
        }
        seat = rig_join(rig, conditions);
        joining[i] = milliseconds_to_whole_view(rig, seat);
        rig_run(rig, SECOND);
        seat->relay.conditions.loss = 100;
        rig_run(rig, 5 * SECOND);
        seat->relay.conditions = conditions;
        recovering[i] = milliseconds_to_whole_view(rig, seat);
    }

    rig_run(rig, 2 * SECOND);
    seat->relay.conditions.down_rate = 6000;
    rig_run(rig, 5 * SECOND);
    Micros queue = 0;
    for (int32_t i = 0; i < 400; i++) {
        rig_run(rig, STEP_TIME);
        queue = max64(queue, seat->relay.line_free - rig->now);
    }
    printf("%-5s", link);
    print_median_and_worst(joining);
    print_median_and_worst(recovering);
    printf(" %28.0f\n", (double)queue / MILLISECOND);
    rig_destroy(rig);
}

void bench_feel(void) {
    puts("Four players. home: 100 ms. bad: 150 ms, 30 ms jitter, 10% loss each way, 3% doubled");
    puts(
        "level     link  delay   gap  corrected  overlap  frozen  jumped popped  barks wrong lost");
    measure_play("meadow", "none", PERFECT_LINK);
    measure_play("meadow", "home", HOME_LINK);
    measure_play("meadow", "bad", BAD_LINK);
    measure_play("downs", "bad", BAD_LINK);
    measure_play("stampede", "bad", BAD_LINK);
    measure_play("classic", "bad", BAD_LINK);
    puts("(delay and gap in ms; barks are pressed/played/heard)\n");
    puts("Milliseconds in stampede, to the whole view from connecting and from a 5 s blackout");
    printf("%-5s %22s %22s %28s\n", "link", "joining: median, worst", "blackout: the same",
           "worst queue at 6 kB/s");
    measure_recovery("home", HOME_LINK);
    measure_recovery("bad", BAD_LINK);
}
