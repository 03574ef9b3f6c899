// Shares the window out among those who are playing at it.
#include <math.h>

#include "screens/visit.h"

enum { SEAM = 3 };

// Halves along the longer side, then halves of those: the first of three keeps a whole half.
static Area pane_at(Area whole, int32_t index, int32_t count) {
    if (count == 1) {
        return whole;
    }
    const bool wide = whole.w >= whole.h;
    const bool second_half = count == 3 ? index > 0 : index % 2 == 1;
    Area rest = whole;
    const Area first = wide ? cut_left(&rest, (whole.w - SEAM) / 2, SEAM)
                            : cut_top(&rest, (whole.h - SEAM) / 2, SEAM);
    rest = second_half ? rest : first;
    if (count == 2 || (count == 3 && index == 0)) {
        return rest;
    }
    const Area quarter = wide ? cut_top(&rest, (whole.h - SEAM) / 2, SEAM)
                              : cut_left(&rest, (whole.w - SEAM) / 2, SEAM);
    return index >= 2 ? rest : quarter;
}

// `seats` says whose each is.
static int32_t list_panes(const Visit *visit, Area whole, Pane panes[MAX_SEATS],
                          int32_t seats[MAX_SEATS]) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (visit->status.seats[seat].scene != NULL) {
            seats[count++] = seat;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        panes[i] = (Pane){visit->views[seats[i]], visit->status.seats[seats[i]].scene,
                          pane_at(whole, i, count), visit_scheme(visit, seats[i]),
                          visit->status.now - visit->seated_at[seats[i]]};
    }
    return count;
}

void visit_draw_field(Visit *visit, const Canvas *canvas, bool calm) {
    Pane panes[MAX_SEATS];
    int32_t seats[MAX_SEATS];
    const int32_t count = list_panes(visit, canvas->whole, panes, seats);
    if (count > 1) {
        draw_rounded(canvas, canvas->whole, 0, DUSK);
    }
    for (int32_t i = 0; i < count; i++) {
        const SDL_Rect viewport = canvas_pixels(canvas, panes[i].area);
        SDL_RenderSetViewport(canvas->renderer, &viewport);
        field_view_set_calm(panes[i].view, calm);
        field_view_set_close(panes[i].view, count == 4 || (count == 3 && i > 0));
        field_view_draw(panes[i].view, panes[i].scene, visit->field_time);
        session_set_view_width(visit->session, seats[i],
                               (int32_t)ceilf(field_view_sight(panes[i].view).w));
    }
    SDL_RenderSetViewport(canvas->renderer, NULL);
}

void visit_draw_hud(Visit *visit, const Form *form, HudFacts facts) {
    Pane panes[MAX_SEATS];
    int32_t seats[MAX_SEATS];
    Overlay overlay = {.canvas = form->canvas};
    for (int32_t i = 0; i < form->count; i++) {
        overlay_claim(&overlay, form->widgets[i].area);
    }
    facts.now = visit->status.now;
    facts.link = visit->status.link;
    facts.company = visit->status.company;
    facts.talk = &visit->talk;
    facts.shared = visit->kind != VISIT_SOLO;
    facts.waiting = visit->waiting;
    facts.pane_count = list_panes(visit, form->canvas->whole, panes, seats);
    facts.panes = panes;
    hud_draw(&visit->hud, &overlay, &facts);
}
