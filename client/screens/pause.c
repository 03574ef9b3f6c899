// The menu over a round. A solo game stands still under it.
#include "screens/screens.h"

enum { RESUME = 1, HELP, LEAVE };

static void lay_out(Shell *shell, Form *form) {
    const bool paused = session_can_pause(shell->visit->session);
    Area page =
        form_dialog(form, paused ? "Paused" : "Play goes on", 250, 3 * BUTTON_HEIGHT + 2 * GAP);
    form_button(form, cut_top(&page, BUTTON_HEIGHT, GAP), "Resume", RESUME);
    form_button(form, cut_top(&page, BUTTON_HEIGHT, GAP), "How to play", HELP);
    form_button(form, page, "Leave", LEAVE);
    form->back = form->pause = RESUME;
}

static void choose(Shell *shell, int32_t choice) {
    if (choice == RESUME) {
        shell_close(shell);
    } else if (choice == HELP) {
        help_open(shell);
    } else {
        shell_leave_visit(shell);
    }
}

static void release(Shell *shell) {
    session_pause(shell->visit->session, false);
}

void pause_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, .release = release, .first_focus = RESUME};
    shell_open(shell, &kind);
    session_pause(shell->visit->session, true);
}
