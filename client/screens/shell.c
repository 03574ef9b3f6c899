#include "screens/shell.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

void *shell_open(Shell *shell, const ScreenKind *kind) {
    assert(shell->depth < MAX_SCREENS);
    if (shell->visit != NULL) {
        // The new screen will hear the release of any key that is down.
        session_steer(shell->visit->session, (Steer){.kind = STEER_LET_GO});
    }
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

void shell_leave_visit(Shell *shell) {
    while (shell->visit != NULL && shell->depth > shell->visit_depth) {
        shell_close(shell);
    }
    visit_destroy(shell->visit);
    shell->visit = NULL;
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
