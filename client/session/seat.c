#include "session/seat.h"

#include "base/os.h"

enum { ASK_AGAIN_AFTER = 500 * MILLISECOND };

static DogInput sample_controls(void *context, int32_t round_tick) {
    (void)round_tick;
    Seat *seat = context;
    return steering_sample(&seat->steering, seat->rules);
}

bool seat_take(Seat *seat, NetplaySettings settings, Problem *problem) {
    settings.controls = sample_controls;
    settings.context = seat;
    seat->netplay = netplay_create(&settings, os_now(), problem);
    seat->stage = seat->netplay != NULL ? stage_create() : NULL;
    return seat->netplay != NULL;
}

void seat_vacate(Seat *seat, bool hold) {
    if (hold) {
        netplay_abandon(seat->netplay);
    } else {
        netplay_destroy(seat->netplay);
    }
    stage_destroy(seat->stage);
    *seat = (Seat){0};
}

SeatStatus seat_look(Seat *seat, Micros now) {
    SeatStatus status = {.taken = seat->netplay != NULL};
    if (status.taken && netplay_state(seat->netplay) == NETPLAY_PLAYING) {
        const Scene *scene = stage_update(seat->stage, seat->netplay, now);
        status.scene =
            scene->level.ground != NULL ? scene : NULL; // it may have come between rounds
        status.slot = netplay_company(seat->netplay)->room.own_slot;
        seat->pause_asked = seat->pause_asked && scene->round == seat->round;
        seat->round = scene->round;
        seat->rules = scene->level.rules;
    }
    return status;
}

void seat_wish_pause(Seat *seat, bool pausing, Micros now) {
    const bool heard = company_self(netplay_company(seat->netplay))->pausing == pausing;
    const bool due =
        pausing != seat->pause_asked || (!heard && now - seat->pause_asked_at >= ASK_AGAIN_AFTER);
    if (due && netplay_ask(seat->netplay, ASK_PAUSE, pausing, NULL)) {
        seat->pause_asked = pausing;
        seat->pause_asked_at = now;
    }
}
