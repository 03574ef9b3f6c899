#include "support/rig.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "support/field.h"
#include "support/require.h"

#define CLOCK_STEP MILLISECOND

void rig_start_server(Rig *rig) {
    Problem problem;
    rig->server = server_create(&rig->settings, &problem);
    require(rig->server != NULL, &problem);
    rig->settings.address = server_address(rig->server);
}

void rig_stop_server(Rig *rig) {
    server_destroy(rig->server);
    rig->server = NULL;
}

Rig *rig_create(const char *level_name, int64_t seed, void (*adjust)(ServerSettings *, Level *)) {
    Rig *rig = allocate(1, sizeof *rig);
    rig->level = require_level(level_name);
    rig->now = 1000 * SECOND;
    rig->settings = server_settings(&rig->level);
    rig->settings.level_name = level_name;
    rig->settings.seeded = true;
    rig->settings.seed = seed;
    if (adjust != NULL) {
        adjust(&rig->settings, &rig->level);
    }
    rig_start_server(rig);
    for (int32_t i = 0; i < RIG_HISTORY; i++) {
        rig->history[i].frame = frame_make(&rig->level);
    }
    return rig;
}

void rig_destroy(Rig *rig) {
    for (int32_t i = 0; i < rig->seat_count; i++) {
        rig_leave(&rig->seats[i]);
        relay_release(&rig->seats[i].relay);
    }
    for (int32_t i = 0; i < RIG_HISTORY; i++) {
        frame_release(&rig->history[i].frame);
    }
    rig_stop_server(rig);
    level_release(&rig->level);
    free(rig);
}

static DogInput seat_controls(void *context, int32_t round_tick) {
    Seat *seat = context;
    return seat->controls != NULL ? seat->controls(seat->context, round_tick)
                                  : pilot_controls(&seat->pilot, round_tick);
}

Seat *rig_join_as(Rig *rig, Conditions conditions, NetplaySettings settings) {
    Seat *seat = &rig->seats[rig->seat_count++];
    seat->relay = relay_make(rig->settings.address, conditions, rig->seat_count);
    seat->next_frame = rig->now + rig->seat_count * FRAME_TIME / 7 % FRAME_TIME;
    settings.server = address_from_enet(seat->relay.own);
    settings.name = settings.name != NULL ? settings.name : "Tester";
    settings.controls = seat_controls;
    settings.context = seat;
    if (sodium_is_zero(settings.identity.public_key, PUBLIC_KEY_SIZE)) {
        settings.identity = identity_generate();
    }
    Problem problem;
    seat->pilot.netplay = seat->netplay = netplay_create(&settings, rig->now, &problem);
    require(seat->netplay != NULL, &problem);
    return seat;
}

Seat *rig_join(Rig *rig, Conditions conditions) {
    return rig_join_as(rig, conditions, (NetplaySettings){0});
}

void rig_leave(Seat *seat) {
    pilot_release(&seat->pilot);
    netplay_destroy(seat->netplay);
    seat->netplay = NULL;
}

static bool on_first_level(const Rig *rig) {
    return rig->server != NULL &&
           strcmp(rig_room(rig)->round.venue->name, path_name(rig->settings.level_name)) == 0;
}

static void record_step(Rig *rig) {
    const Room *room = rig_room(rig);
    if (room->step == rig->recorded || room->step == 0 || !on_first_level(rig)) {
        return;
    }
    const Truth *before = rig_truth(rig, room->step - 1);
    for (int32_t k = 0; room->round.world.tick > 0 && k < MAX_DOGS; k++) {
        if (dog_set_has(room->round.world.present & before->frame.present, k)) {
            rig->barks[k] +=
                (room->round.world.dogs[k].barks - before->dogs[k].barks) & (DOG_EVENT_WRAP - 1);
        }
    }
    Truth *truth = &rig->history[room->step % RIG_HISTORY];
    frame_capture(&truth->frame, &room->round.world);
    memcpy(truth->dogs, room->round.world.dogs, sizeof truth->dogs);
    rig->recorded = room->step;
}

static bool same_dog(DogSprite a, DogSprite b) {
    return a.x == b.x && a.y == b.y && a.facing == b.facing && a.gait == b.gait &&
           a.barks == b.barks && a.bumps == b.bumps && a.bark_heading == b.bark_heading;
}

static bool same_own_dog(const Dog *a, const Dog *b) {
    return same_dog(dog_sprite(a), dog_sprite(b)) && a->heading == b->heading &&
           vec_is_zero(vec_sub(a->position, b->position)) &&
           vec_is_zero(vec_sub(a->velocity, b->velocity)) && a->stamina == b->stamina &&
           a->winded == b->winded && a->idle == b->idle && a->steered == b->steered &&
           a->barks_queued == b->barks_queued && a->bark_cooldown == b->bark_cooldown &&
           a->dazed == b->dazed;
}

static bool same_thing(ThingSprite a, ThingSprite b) {
    return a.x == b.x && a.y == b.y && a.state == b.state && a.facing == b.facing &&
           a.amount == b.amount && a.hits == b.hits && a.calls == b.calls && a.sheep == b.sheep;
}

static bool same_happenings(const Happenings *a, const Happenings *b) {
    bool same = a->lost == b->lost && a->dazed == b->dazed && a->prompt == b->prompt;
    for (int32_t i = 0; i < MAX_THINGS; i++) {
        same = same && same_thing(a->things[i], b->things[i]);
    }
    return same;
}

static void check_picture(const Rig *rig, Seat *seat, const Picture *picture) {
    const Truth *truth = rig_truth(rig, picture->step);
    const Frame *seen = &picture->frame;
    seat->disagreements +=
        seen->present != truth->frame.present || seen->penned != truth->frame.penned;
    seat->disagreements += !same_happenings(&seen->happenings, &truth->frame.happenings);
    seat->disagreements += !same_own_dog(&picture->personal.dog, &truth->dogs[seat_dog(seat)]);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        seat->disagreements +=
            dog_set_has(seen->present, k) && !same_dog(seen->dogs[k], truth->frame.dogs[k]);
    }
    for (int32_t id = 0; id < seen->sheep_count; id++) {
        const SheepSprite a = seen->sheep[id];
        const SheepSprite b = truth->frame.sheep[id];
        seat->disagreements += a.look != LOOK_UNSEEN && picture->seen_at[id] == picture->step &&
                               (a.x != b.x || a.y != b.y || a.look != b.look);
    }
}

static void run_seat(Rig *rig, Seat *seat) {
    if (seat->netplay == NULL || rig->now < seat->next_frame) {
        return;
    }
    seat->next_frame += FRAME_TIME;
    if (seat->stalled) {
        return;
    }
    netplay_update(seat->netplay, rig->now);
    const Picture *picture = match_picture(netplay_match(seat->netplay));
    if (picture != NULL && seat->checked != netplay_snapshots(seat->netplay)) {
        seat->checked = netplay_snapshots(seat->netplay);
        if (on_first_level(rig) && seat_company(seat)->room.code[0] == '\0') {
            check_picture(rig, seat, picture);
        }
    }
    if (seat->watch != NULL && netplay_state(seat->netplay) == NETPLAY_PLAYING) {
        seat->watch(seat->watcher, rig, seat);
    }
}

void rig_run(Rig *rig, Micros duration) {
    for (const Micros end = rig->now + duration; rig->now < end; rig->now += CLOCK_STEP) {
        enet_time_set((enet_uint32)(rig->now / MILLISECOND));
        if (rig->server != NULL) {
            const int64_t began = os_cpu_nanos();
            server_update(rig->server, rig->now);
            rig->slowest_update = max64(rig->slowest_update, os_cpu_nanos() - began);
            server_settle(rig->server);
            record_step(rig);
        }
        for (Seat *seat = rig->seats; seat < rig->seats + rig->seat_count; seat++) {
            run_seat(rig, seat);
            relay_update(&seat->relay, rig->now);
        }
    }
}

bool rig_run_until_playing(Rig *rig, const Seat *seat, Micros limit) {
    for (const Micros end = rig->now + limit;
         rig->now < end && netplay_state(seat->netplay) == NETPLAY_CONNECTING;) {
        rig_run(rig, CLOCK_STEP);
    }
    return netplay_state(seat->netplay) == NETPLAY_PLAYING;
}

bool rig_run_until_won(Rig *rig, Micros limit) {
    for (const Micros end = rig->now + limit; rig->now < end && !rig_room(rig)->round.over;) {
        rig_run(rig, CLOCK_STEP);
    }
    return rig_room(rig)->round.outcome.won;
}

int32_t rig_sheep_missing(const Rig *rig, const Seat *seat) {
    const Match *match = netplay_match(seat->netplay);
    const Picture *picture = match_picture(match);
    const Frame *truth = &rig_room(rig)->round.frame;
    const Vec dog = vec_to_pixels(netplay_prediction(seat->netplay)->dog.position);
    const Box view = view_round(&match->level, dog, VIEW_WIDTH);
    int32_t missing = 0;
    for (int32_t id = 0; id < truth->sheep_count; id++) {
        const bool known = picture != NULL && picture->frame.sheep[id].look != LOOK_UNSEEN &&
                           rig_room(rig)->step - picture->seen_at[id] <= 2 * STEPS_PER_SECOND;
        missing += !known && box_contains(view, (Vec){truth->sheep[id].x, truth->sheep[id].y});
    }
    return missing;
}

Seat *rig_enter(Rig *rig, NetplaySettings settings) {
    Seat *seat = rig_join_as(rig, HOME_LINK, settings);
    rig_run_until_playing(rig, seat, 5 * SECOND);
    return seat;
}

void rig_ask(Rig *rig, const Seat *seat, Ask ask, int32_t number, const char *text) {
    netplay_ask(seat->netplay, ask, number, text);
    rig_run(rig, 300 * MILLISECOND);
}

NetplaySettings invited_by(const Seat *seat) {
    NetplaySettings settings = {.fingerprint = netplay_fingerprint(seat->netplay)};
    memcpy(settings.wish.code, seat_company(seat)->room.code, ROOM_CODE_CAPACITY);
    return settings;
}
