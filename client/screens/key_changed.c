// A server's key is not the one in the invite, or the one that it had before.
#include "screens/together.h"

enum { BACK = 1, TRUST };

typedef struct {
    Destination destination;
    Fingerprint found;
} KeyChanged;

static void lay_out_key(Form *form, Area row, const char *name, const Fingerprint *key) {
    row = area_centred(row, 400, row.h);
    form_label(form, cut_left(&row, 90, 0), name, (TextStyle){TEXT_BODY, .colour = FADED_INK});
    form_label(form, row, key->text, (TextStyle){TEXT_BODY, INK, .plain = true});
}

static void lay_out(Shell *shell, Form *form) {
    const KeyChanged *state = shell_state(shell);
    const Invite *invite = &state->destination.invite;
    Area page = form_dialog(form, "This server's key has changed", 560, 264);
    form_label(form, cut_top(&page, 24, 6), invite->place,
               (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE, .plain = true});
    form_label(form, cut_top(&page, 92, GAP),
               "Its host may have set it up afresh, or another machine may be posing as it. It "
               "has not been told your name or any password. If in doubt, go back and ask the "
               "host for a new invite.",
               (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    lay_out_key(form, cut_top(&page, 26, 0), "Expected", &invite->fingerprint);
    lay_out_key(form, cut_top(&page, 26, 0), "Found", &state->found);
    const Area row = cut_bottom(&page, BUTTON_HEIGHT, 0);
    form_button(form, area_column(row, 0, 2, GAP), "Go back", BACK);
    form_button(form, area_column(row, 1, 2, GAP), "Trust the new key", TRUST);
    form->back = BACK;
}

static void choose(Shell *shell, int32_t choice) {
    const KeyChanged *state = shell_state(shell);
    Destination destination = state->destination;
    destination.invite.fingerprint = state->found;
    shell_close(shell);
    if (choice == TRUST) {
        set_out(shell, &destination);
    }
}

void key_changed_open(Shell *shell, const Destination *destination, Fingerprint found) {
    static const ScreenKind kind = {lay_out, choose, .state_size = sizeof(KeyChanged),
                                    .first_focus = BACK};
    *(KeyChanged *)shell_open(shell, &kind) = (KeyChanged){*destination, found};
}
