#include "screens/shell.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

void *shell_open(Shell *shell, const ScreenKind *kind) {
    assert(shell->depth < MAX_SCREENS);
    if (shell->visit != NULL && !kind->steers) {
        visit_let_go(shell->visit); // the new screen will hear the release of any key that is down
    }
    pads_stop_repeating(&shell->input.pads);
    shell->screens[shell->depth++] =
        (Screen){kind, allocate(kind->state_size, 1), kind->first_focus};
    return shell_state(shell);
}

void shell_close(Shell *shell) {
    if (shell_top(shell)->kind->release != NULL) {
        shell_top(shell)->kind->release(shell);
    }
    free(shell_state(shell));
    shell->depth--;
}

void shell_close_visit_screens(Shell *shell) {
    while (shell->visit != NULL && shell->depth > shell->visit_depth) {
        shell_close(shell);
    }
}

static void end_visit(Shell *shell, bool hold) {
    shell_close_visit_screens(shell);
    visit_destroy(shell->visit, hold);
    shell->visit = NULL;
    shell->stale = true;
}

void shell_leave_visit(Shell *shell) {
    end_visit(shell, false);
    bookmark_clear(&shell->bookmark);
}

void shell_abandon_visit(Shell *shell) {
    end_visit(shell, true);
}

void shell_dismiss(Shell *shell, int32_t choice) {
    (void)choice;
    shell_close(shell);
}

void shell_lay_out(Shell *shell, Form *form) {
    canvas_fit(&shell->canvas);
    form_begin(form, &shell->canvas, &shell_top(shell)->focus);
    shell_top(shell)->kind->lay_out(shell, form);
}
