#include "screens/visit.h"

#include <stdlib.h>

#include "backdrop/backdrop.h"
#include "base/memory.h"

enum { COPIED_SHOWN = 2 * SECOND, SELDOM = SECOND / 2 };

Visit *visit_create(VisitKind kind, Session *session, const FieldView *beside) {
    Visit *visit = allocate(1, sizeof *visit);
    visit->kind = kind;
    visit->session = session;
    visit->typist = NOBODY;
    visit->cue = CUE_KINDS;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        visit->views[seat] = field_view_create_beside(beside);
    }
    return visit;
}

void visit_destroy(Visit *visit, bool hold) {
    if (visit != NULL) {
        session_leave(visit->session, hold);
        hud_release(&visit->hud);
        for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
            field_view_destroy(visit->views[seat]);
        }
        free(visit);
    }
}

static void sound_countdown(Visit *visit, const Scene *scene) {
    const int32_t count = countdown_number(scene);
    if (count != visit->count && !scene->paused && !visit->waiting && scene->phase != PHASE_LOBBY) {
        visit->cue = count > 0 ? CUE_COUNT_DOWN : CUE_GO;
    }
    visit->count = count;
}

static void feel_bumps(const Scene *scene, const Pads *pads, Source source) {
    for (int32_t i = 0; scene != NULL && !scene->watching && i < scene->event_count; i++) {
        if (scene->events[i].kind == EVENT_BUMP && scene->events[i].who == scene->own_dog) {
            pads_rumble(pads, source);
        }
    }
}

static void tailor_scenes(Visit *visit) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        SeatStatus *status = &visit->status.seats[seat];
        if (status->scene != NULL) {
            visit->scenes[seat] = *status->scene;
            talk_hush(&visit->talk, visit->status.company, &visit->scenes[seat]);
            prompter_follow(&visit->prompters[seat], &visit->scenes[seat]);
            status->scene = &visit->scenes[seat];
        }
        if (status->scene == NULL || status->scene->watching ||
            status->scene->phase == PHASE_LOBBY) {
            visit->seated_at[seat] = 0;
        } else if (visit->seated_at[seat] == 0) {
            visit->seated_at[seat] = visit->status.now;
        }
    }
}

static void follow_round(Visit *visit, const Scene *scene) {
    if (scene->round != visit->round) {
        visit->round = scene->round;
        visit->stirred_at = visit->status.now;
        visit->waiting = visit->kind == VISIT_SOLO && scene->elapsed < SECOND;
    }
}

// Where nothing is at stake and nobody stirs, the field stands still and is seldom drawn.
static void pace_picture(Visit *visit, const Scene *scene, Micros passed) {
    const Micros now = visit->status.now;
    if (visit->act == ACT_ROUND && !scene->paused) {
        visit->stirred_at = now;
    }
    const bool lively = now - visit->stirred_at < LIVELY_FOR;
    visit->field_time += lively ? passed : 0;
    const bool playing = visit->act == ACT_ROUND && !(scene->paused && visit->pausing);
    visit->moving = lively && playing;
    visit->drifting = lively || now / SELDOM != (now - passed) / SELDOM;
}

void visit_update(Visit *visit, const Pads *pads) {
    const Micros before = visit->status.now;
    visit->cue = CUE_KINDS;
    visit->status = session_update(visit->session, visit->pausing || visit->waiting);
    tailor_scenes(visit);
    const SessionStatus *status = &visit->status;
    const Scene *scene = status->seats[0].scene;
    if (scene == NULL) {
        return;
    }
    follow_round(visit, scene);
    pace_picture(visit, scene, status->now - before);
    sound_countdown(visit, scene);
    for (int32_t seat = 0; pads != NULL && seat < MAX_SEATS; seat++) {
        feel_bumps(status->seats[seat].scene, pads, visit->sources[seat]);
    }
    if (talk_follow(&visit->talk, status->company, status->now)) {
        visit->moving = true;
        visit->cue = CUE_CHAT;
    }
    if (status->guest_problem.text[0] != '\0') {
        talk_note(&visit->talk, status->guest_problem.text, status->now);
    }
}

void visit_seat_guest(Visit *visit, int32_t least, Source source) {
    Problem problem;
    const int32_t seat = session_add_guest(visit->session, least, &problem);
    if (seat == NOBODY) {
        talk_note(&visit->talk, problem.text, visit->status.now);
        return;
    }
    // The device may have been holding something down for the first dog.
    session_steer(visit->session, 0, (Steer){.kind = STEER_LET_GO});
    visit->status.seats[seat].taken = true;
    visit->sources[seat] = source;
    visit->sources[0] = visit->sources[0] == source ? SOURCE_KEYS : visit->sources[0];
}

// Someone alone at the keyboard has both sets of keys, and is told of the first.
Scheme visit_scheme(const Visit *visit, int32_t seat) {
    if (visit->sources[seat] >= SOURCE_FIRST_PAD) {
        return SCHEME_PAD;
    }
    return seat > 0 ? SCHEME_SECOND_KEYS : SCHEME_KEYS;
}

int32_t visit_seat_of(const Visit *visit, Source source) {
    for (int32_t seat = 1; seat < MAX_SEATS; seat++) {
        if (visit->status.seats[seat].taken && visit->sources[seat] == source) {
            return seat;
        }
    }
    return 0;
}

int32_t visit_seat_in_slot(const Visit *visit, int32_t slot) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (visit->status.seats[seat].scene != NULL && visit->status.seats[seat].slot == slot) {
            return seat;
        }
    }
    return NOBODY;
}

bool visit_plays_through_chat(const Visit *visit, int32_t seat, Source source) {
    return visit->act == ACT_ROUND && visit->typist != NOBODY && visit->typist != seat &&
           source >= SOURCE_FIRST_PAD;
}

void visit_let_go(const Visit *visit) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (!visit_plays_through_chat(visit, seat, visit->sources[seat])) {
            session_steer(visit->session, seat, (Steer){.kind = STEER_LET_GO});
        }
    }
}

void visit_ask(const Visit *visit, Ask ask, int32_t number) {
    session_ask(visit->session, 0, ask, number, NULL);
}

void visit_copy_invite(Visit *visit) {
    if (SDL_SetClipboardText(invite_text(&visit->destination.invite).text) == 0) {
        visit->copied_at = visit->status.now;
    }
}

const char *visit_copy_words(const Visit *visit, Device device) {
    if (visit->copied_at != 0 && visit->status.now - visit->copied_at < COPIED_SHOWN) {
        return "Copied!";
    }
    return device == DEVICE_PAD ? "Copy invite" : "Copy invite (F4)";
}
