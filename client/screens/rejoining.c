// The wait while a dropped link is made again.
#include "screens/together.h"

enum { GIVE_UP = 1 };

static void lay_out(Shell *shell, Form *form) {
    const SessionStatus *status = &shell->visit->status;
    const bool with_pad = shell->input.device == DEVICE_PAD;
    Area page = form_dialog(form, "Rejoining…", 420, 76 + GAP + BUTTON_HEIGHT);
    form_label(form, cut_top(&page, 48, 0),
               status->problem[0] != '\0' ? status->problem
                                          : "The link has dropped. Your dog is held for a minute.",
               (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    form_label(form, cut_top(&page, 28, GAP),
               form_text(form, "No answer for %d s", (int)(status->link.since_heard / SECOND)),
               (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    // It never has the focus, or a bark would press it.
    form_button(form, area_centred(page, 200, page.h), with_pad ? "Cancel (Start)" : "Cancel (Esc)",
                GIVE_UP);
    form->pause = GIVE_UP;
    if (shell->input.device != DEVICE_MOUSE) {
        *form->focus = NO_CHOICE;
    }
}

static void choose(Shell *shell, int32_t choice) {
    (void)choice;
    shell_leave_visit(shell);
}

static void update(Shell *shell) {
    if (!shell->visit->status.link.rejoining) {
        shell_close(shell);
    }
}

void rejoining_open(Shell *shell) {
    // Over a round, keys that are held through a short break still count after it.
    static const ScreenKind over_round = {lay_out, choose, update, .steers = true};
    static const ScreenKind over_menu = {lay_out, choose, update, .steers = false};
    const ScreenKind *top = shell_top(shell)->kind;
    if (top->lay_out != lay_out) {
        shell_open(shell, top->steers ? &over_round : &over_menu);
    }
}
