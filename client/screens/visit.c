#include "screens/visit.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

Visit *visit_create(Session *session, SDL_Renderer *renderer, Problem *problem) {
    Visit *visit = allocate(1, sizeof *visit);
    visit->session = session;
    visit->view = field_view_create(renderer, problem);
    if (visit->view == NULL) {
        visit_destroy(visit);
        return NULL;
    }
    return visit;
}

void visit_destroy(Visit *visit) {
    if (visit != NULL) {
        session_leave(visit->session);
        hud_release(&visit->hud);
        field_view_destroy(visit->view);
        free(visit);
    }
}

static void sound_countdown(Visit *visit, const Scene *scene, Audio *audio) {
    const int32_t count = countdown_number(scene);
    if (count != visit->count) {
        audio_cue(audio, count > 0 ? CUE_COUNT_DOWN : CUE_GO);
    }
    visit->count = count;
}

static void feel_bumps(const Scene *scene, const Input *input) {
    for (int32_t i = 0; i < scene->event_count; i++) {
        if (scene->events[i].kind == EVENT_BUMP && scene->events[i].who == scene->own_dog) {
            input_rumble(input);
        }
    }
}

void visit_update(Visit *visit, Audio *audio, const Input *input) {
    const Micros before = visit->status.now;
    visit->status = session_update(visit->session);
    visit->moving = visit->status.now != before;
    if (visit->status.scene != NULL) {
        sound_countdown(visit, visit->status.scene, audio);
        feel_bumps(visit->status.scene, input);
    }
}

void visit_draw_field(Visit *visit) {
    field_view_draw(visit->view, visit->status.scene, visit->status.now);
    session_set_view_width(visit->session, (int32_t)ceilf(field_view_sight(visit->view).w));
}
