// Asking for a server's password.
#include "base/text.h"
#include "screens/together.h"

enum { PASSWORD = 1, BACK, JOIN };

typedef struct {
    Destination destination;
    Problem problem;
    TextField field;
} Password;

static void lay_out(Shell *shell, Form *form) {
    Password *state = shell_state(shell);
    Area page = form_dialog(form, "Password", 460, 48 + FIELD_HEIGHT + BUTTON_HEIGHT + 3 * GAP);
    form_label(form, cut_top(&page, 48, GAP), state->problem.text,
               (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    form_add(form, (Widget){WIDGET_FIELD, cut_top(&page, FIELD_HEIGHT, 2 * GAP), PASSWORD, "",
                            .field = &state->field, .secret = true});
    form_button(form, area_column(page, 0, 2, GAP), "Back", BACK);
    form_button(form, area_column(page, 1, 2, GAP), "Join", JOIN);
    form->back = BACK;
    form->pause = JOIN;
}

static void choose(Shell *shell, int32_t choice) {
    Password *state = shell_state(shell);
    if (choice == PASSWORD && shell->input.device == DEVICE_PAD) {
        shell_top(shell)->focus = JOIN;
        typing_open(shell, "Password", &state->field, true);
        return;
    }
    Destination destination = state->destination;
    TEXT_COPY(destination.password, state->field.text);
    shell_close(shell);
    if (choice != BACK) {
        set_out(shell, &destination);
    }
}

void password_open(Shell *shell, const Destination *destination, const Problem *problem) {
    static const ScreenKind kind = {lay_out, choose, .state_size = sizeof(Password),
                                    .first_focus = PASSWORD};
    Password *state = shell_open(shell, &kind);
    state->destination = *destination;
    state->problem = *problem;
}
