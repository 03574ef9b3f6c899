// The longest that one room holds up all the others: the CPU time of a server's slowest update.
#include <stdio.h>

#include "benches.h"
#include "support/rig.h"

static void report(Rig *rig, Micros duration) {
    rig_run(rig, duration);
    printf(" %9.1f", (double)rig->slowest_update / 1e6);
    rig->slowest_update = 0;
}

static void measure(const char *level, int32_t people, int32_t bots) {
    printf("%-10s %6d %5d", level, people, bots);
    Rig *rig = rig_create("paddock", 7001, NULL);
    NetplaySettings settings = {.wish = {.kind = WISH_NEW, .style = ROOM_LOBBY}};
    snprintf(settings.wish.level, sizeof settings.wish.level, "%s", level);
    const Seat *leader = rig_enter(rig, settings);
    report(rig, SECOND);
    for (int32_t i = 1; i < people; i++) {
        rig_join_as(rig, HOME_LINK, invited_by(leader));
    }
    report(rig, 2 * SECOND);
    rig_ask(rig, leader, ASK_BOTS, bots, "");
    rig_ask(rig, leader, ASK_START, 0, "");
    report(rig, 4 * SECOND);
    report(rig, 30 * SECOND);
    puts("");
    rig_destroy(rig);
}

void bench_stall(void) {
    printf("The server's slowest update, in ms of CPU; a tick is %.1f\n",
           1000.0 / TICKS_PER_SECOND);
    printf("%-10s %6s %5s %9s %9s %9s %9s\n", "level", "people", "bots", "opening", "joining",
           "starting", "playing");
    measure("paddock", 4, 0);
    measure("classic", 1, 7);
    measure("drove", 1, 15);
    measure("stampede", 1, 15);
    measure("stampede", MAX_PEOPLE, 0);
}
