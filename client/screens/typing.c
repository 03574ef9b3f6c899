// Keys on the screen, for filling in a field with a gamepad.
#include "screens/screens.h"

enum { FIELD = 1, SHIFT, SPACE, ERASE, DONE, FIRST_KEY };
enum { PAGE_WIDTH = 560, COLUMNS = 12, ROWS = 4, KEY_HEIGHT = 40, KEY_GAP = 7 };

static const char KEYS[2][COLUMNS * ROWS + 1] = {
    "1234567890-=qwertyuiop[]asdfghjkl;:'zxcvbnm,./?!",
    "~@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL|\\\"ZXCVBNM<>`?!"};

typedef struct {
    const char *heading;
    TextField *field;
    bool secret, shifted;
} Typing;

static void lay_out(Shell *shell, Form *form) {
    const Typing *state = shell_state(shell);
    Area page = form_dialog(form, state->heading, PAGE_WIDTH,
                            FIELD_HEIGHT + GAP + ROWS * (KEY_HEIGHT + KEY_GAP) + KEY_HEIGHT);
    form_add(form, (Widget){WIDGET_FIELD, cut_top(&page, FIELD_HEIGHT, GAP), FIELD, "",
                            .field = state->field, .secret = state->secret});
    for (int32_t first = 0; first < COLUMNS * ROWS; first += COLUMNS) {
        const Area row = cut_top(&page, KEY_HEIGHT, KEY_GAP);
        for (int32_t key = first; key < first + COLUMNS; key++) {
            form_button(form, area_column(row, key - first, COLUMNS, KEY_GAP),
                        form_text(form, "%c", KEYS[state->shifted][key]), FIRST_KEY + key);
        }
    }
    form_button(form, area_column(page, 0, 4, KEY_GAP), "Shift", SHIFT);
    form_button(form, area_column(page, 1, 4, KEY_GAP), "Space", SPACE);
    form_button(form, area_column(page, 2, 4, KEY_GAP), "Erase (X)", ERASE);
    form_button(form, area_column(page, 3, 4, KEY_GAP), "Done (Start)", DONE);
    form->back = form->pause = DONE;
}

static void choose(Shell *shell, int32_t choice) {
    Typing *state = shell_state(shell);
    if (choice >= FIRST_KEY) {
        text_field_insert(state->field, (char[]){KEYS[state->shifted][choice - FIRST_KEY], '\0'});
    } else if (choice == SHIFT) {
        state->shifted = !state->shifted;
    } else if (choice == SPACE) {
        text_field_insert(state->field, " ");
    } else if (choice == ERASE) {
        text_field_edit(state->field, &(MenuEvent){.command = MENU_ERASE});
    } else {
        shell_close(shell);
    }
}

void typing_open(Shell *shell, const char *heading, TextField *field, bool secret) {
    static const ScreenKind kind = {lay_out, choose, .state_size = sizeof(Typing),
                                    .first_focus = FIRST_KEY};
    *(Typing *)shell_open(shell, &kind) = (Typing){heading, field, secret, false};
}
