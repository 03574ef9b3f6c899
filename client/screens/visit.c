#include "screens/visit.h"

#include <stdlib.h>

#include "base/memory.h"

enum { COPIED_SHOWN = 2 * SECOND };

Visit *visit_create(VisitKind kind, Session *session, SDL_Renderer *renderer, Problem *problem) {
    Visit *visit = allocate(1, sizeof *visit);
    visit->kind = kind;
    visit->session = session;
    visit->typist = NOBODY;
    visit->views[0] = field_view_create(renderer, problem);
    if (visit->views[0] == NULL) {
        visit_destroy(visit, false);
        return NULL;
    }
    for (int32_t seat = 1; seat < MAX_SEATS; seat++) {
        visit->views[seat] = field_view_create_beside(visit->views[0]);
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

static void sound_countdown(Visit *visit, const Scene *scene, Audio *audio) {
    const int32_t count = countdown_number(scene);
    if (count != visit->count && !scene->paused && scene->phase != PHASE_LOBBY) {
        audio_cue(audio, count > 0 ? CUE_COUNT_DOWN : CUE_GO);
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

static void hush_scenes(Visit *visit) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        SeatStatus *status = &visit->status.seats[seat];
        if (status->scene != NULL) {
            visit->hushed[seat] = *status->scene;
            talk_hush(&visit->talk, visit->status.company, &visit->hushed[seat]);
            status->scene = &visit->hushed[seat];
        }
    }
}

void visit_update(Visit *visit, Audio *audio, const Pads *pads) {
    visit->status = session_update(visit->session);
    hush_scenes(visit);
    const SessionStatus *status = &visit->status;
    const Scene *scene = status->seats[0].scene;
    if (scene == NULL) {
        return;
    }
    const bool was_still = visit->still;
    visit->still =
        visit->kind == VISIT_SOLO && scene->paused && count_heads(status->company).people == 1;
    visit->moving = !was_still || !visit->still;
    sound_countdown(visit, scene, audio);
    for (int32_t seat = 0; pads != NULL && seat < MAX_SEATS; seat++) {
        feel_bumps(status->seats[seat].scene, pads, visit->sources[seat]);
    }
    if (talk_follow(&visit->talk, status->company, status->now)) {
        audio_cue(audio, CUE_CHAT);
    }
    if (status->guest_problem.text[0] != '\0') {
        talk_note(&visit->talk, status->guest_problem.text, status->now);
    }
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
