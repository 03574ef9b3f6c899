// The wait for a server's first scene.

#include "base/os.h"
#include "screens/together.h"

enum { CANCEL = 1 };

// Most waits are over sooner than this, and a panel would only flash.
enum { SHOWN_AFTER = 300 * MILLISECOND };

static void lay_out(Shell *shell, Form *form) {
    const Micros *since = shell_state(shell);
    form->back = CANCEL;
    if (os_now() - *since < SHOWN_AFTER) {
        form_add(form, (Widget){.kind = WIDGET_VEIL, .area = shell->canvas.whole});
        return;
    }
    Area page = form_dialog(form, "On the way", 380, 176);
    form_label(form, cut_top(&page, 48, 0),
               form_text(form, "Connecting to %s", shell->visit->destination.invite.place),
               (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    form_button(form, area_centred(cut_bottom(&page, BUTTON_HEIGHT, 0), 160, BUTTON_HEIGHT),
                "Cancel", CANCEL);
}

static void choose(Shell *shell, int32_t choice) {
    (void)choice;
    shell_leave_visit(shell);
}

// Its panel must appear even if the field behind it stands still.
static void update(Shell *shell) {
    shell->stale = true;
}

// A dog at the heels of three sheep.
static void draw(Shell *shell, const Form *form) {
    const Widget *cancel = form_find(form, CANCEL);
    if (cancel == NULL) {
        return;
    }
    const Area lane = area_moved(area_centred(cancel->area, 220, 44), 0, -68);
    FieldView *view = backdrop_view(shell->backdrop);
    Figure runner = backdrop_figure(shell->backdrop, FACING_RIGHT, GAIT_RUN);
    field_view_draw_dog(view, 0, &runner,
                        canvas_sprite_square(form->canvas, area_column(lane, 0, 4, 0)));
    for (int32_t i = 1; i < 4; i++) {
        runner.stride++;
        field_view_draw_sheep(view, &runner,
                              canvas_sprite_square(form->canvas, area_column(lane, i, 4, 0)));
    }
}

void connecting_open(Shell *shell, VisitKind kind, Session *session,
                     const Destination *destination) {
    static const ScreenKind screen = {
        lay_out,       choose, update, draw, .state_size = sizeof(Micros), .first_focus = CANCEL,
        .lively = true};
    shell->visit = visit_create(kind, session, backdrop_view(shell->backdrop));
    shell->visit->destination = *destination;
    shell->visit->sources[0] = shell->input.source;
    shell->visit_depth = shell->depth;
    *(Micros *)shell_open(shell, &screen) = os_now();
}
