// Rebinding: a row for each action, and a column for each set of keys and for the gamepad.
#include "screens/home.h"

enum { BACK = 1, RESET, FIRST_CELL };
enum { PAGE_WIDTH = 640, PAGE_HEIGHT = 420, NAME_WIDTH = 136, ROW_HEIGHT = 29, ROW_GAP = 3 };
enum { TRIGGER_WELL_PULLED = 20000 };

static const Action ROWS[ACTION_COUNT] = {ACTION_UP,      ACTION_DOWN,   ACTION_LEFT,  ACTION_RIGHT,
                                          ACTION_BARK,    ACTION_SPRINT, ACTION_CREEP, ACTION_MARK,
                                          ACTION_PARTNER, ACTION_CHAT};

typedef struct {
    int32_t listening; // the cell that awaits a press, or NO_CHOICE
    Problem news;      // of the last change
} Rebinding;

static Scheme scheme_of(int32_t cell) {
    return (Scheme)((cell - FIRST_CELL) % SCHEME_COUNT);
}

static Action action_of(int32_t cell) {
    return ROWS[(cell - FIRST_CELL) / SCHEME_COUNT];
}

static const char *advice(const Rebinding *state) {
    if (state->listening != NO_CHOICE) {
        return scheme_of(state->listening) == SCHEME_PAD
                   ? "Press a button or pull a trigger. Start or Esc cancels."
                   : "Press a key. Esc cancels.";
    }
    return state->news.text[0] != '\0'
               ? state->news.text
               : "Alone, you have both sets of keys. Two players take one each.";
}

static void lay_out_row(Shell *shell, Form *form, int32_t row, Area area) {
    const Rebinding *state = shell_state(shell);
    form_label(form, cut_left(&area, NAME_WIDTH, 0), action_name(ROWS[row]),
               (TextStyle){TEXT_BODY, .colour = INK});
    for (int32_t column = 0; column < SCHEME_COUNT; column++) {
        const int32_t cell = FIRST_CELL + row * SCHEME_COUNT + column;
        const KeyLabel label =
            binding_label(shell->input.bindings, scheme_of(cell), action_of(cell));
        form_button(form, area_column(area, column, SCHEME_COUNT, 8),
                    cell == state->listening ? "Press one…" : form_text(form, "%s", label.text),
                    cell);
    }
}

static void lay_out(Shell *shell, Form *form) {
    Area page = form_dialog(form, "Keys and buttons", PAGE_WIDTH, PAGE_HEIGHT);
    Area heads = cut_top(&page, 22, 2);
    cut_left(&heads, NAME_WIDTH, 0);
    for (int32_t column = 0; column < SCHEME_COUNT; column++) {
        form_label(form, area_column(heads, column, SCHEME_COUNT, 8), scheme_name((Scheme)column),
                   (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    }
    for (int32_t row = 0; row < ACTION_COUNT; row++) {
        lay_out_row(shell, form, row, cut_top(&page, ROW_HEIGHT, ROW_GAP));
    }
    Area buttons = cut_bottom(&page, 40, 2);
    form_label(form, page, advice(shell_state(shell)),
               (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    form_button(form, area_centred(buttons, 160, buttons.h), "Back", BACK);
    // Well away from the button that leads here, or a double click would undo every binding.
    form_button(form, cut_left(&buttons, NAME_WIDTH, 0), "Reset all", RESET);
    form->back = BACK;
}

static void choose(Shell *shell, int32_t choice) {
    Rebinding *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice == RESET) {
        shell->preferences->bindings = *bindings_usual();
        settings_save(shell->settings);
        problem_set(&state->news, "Every key and button is as it first was.");
    } else {
        state->listening = choice;
    }
}

static Control pressed_control(const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && event->key.repeat == 0) {
        return (Control){CONTROL_KEY, (int)event->key.keysym.scancode};
    }
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        return (Control){CONTROL_BUTTON, event->cbutton.button};
    }
    if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.value > TRIGGER_WELL_PULLED &&
        event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return (Control){CONTROL_TRIGGER, event->caxis.axis};
    }
    return (Control){CONTROL_NONE, 0};
}

static void rebind(Shell *shell, Rebinding *state, Control control) {
    Bindings *bindings = &shell->preferences->bindings;
    const Scheme scheme = scheme_of(state->listening);
    const Action action = action_of(state->listening);
    const Steer holder = binding_steer(bindings, control, true);
    binding_set(bindings, scheme, action, control);
    settings_save(shell->settings);
    const bool swapped = holder.kind != STEER_NOTHING &&
                         (holder.action != action || (Scheme)holder.binding != scheme);
    if (swapped) {
        problem_set(&state->news, "That was in use, so “%s” now has %s.",
                    action_name(holder.action),
                    binding_label(bindings, (Scheme)holder.binding, holder.action).text);
    }
}

// Esc has been offered as the way to cancel, so it needs no reason.
static void explain_refusal(Rebinding *state, Control control) {
    const bool wants_key = scheme_of(state->listening) != SCHEME_PAD;
    if (wants_key && control.kind == CONTROL_KEY && control.code != SDL_SCANCODE_ESCAPE &&
        control.code != SDL_SCANCODE_UNKNOWN) {
        problem_set(&state->news, "%s is kept for another job.",
                    SDL_GetScancodeName((SDL_Scancode)control.code));
    }
}

// Any press or click ends the wait, so nobody is left waiting on a device that they do not have.
static bool overhear(Shell *shell, const SDL_Event *event) {
    Rebinding *state = shell_state(shell);
    if (state->listening == NO_CHOICE) {
        return false;
    }
    const Control control = pressed_control(event);
    if (control.kind != CONTROL_NONE || event->type == SDL_MOUSEBUTTONDOWN) {
        state->news.text[0] = '\0';
        if (scheme_takes(scheme_of(state->listening), control)) {
            rebind(shell, state, control);
        } else {
            explain_refusal(state, control);
        }
        state->listening = NO_CHOICE;
    }
    return true;
}

void controls_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, .overhear = overhear,
                                    .state_size = sizeof(Rebinding), .first_focus = FIRST_CELL};
    shell_open(shell, &kind);
}
