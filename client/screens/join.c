// Typing a server's address. With a gamepad in hand there are keys on the screen.
#include <string.h>

#include "base/text.h"
#include "screens/screens.h"

enum { ADDRESS = 1, BACK, PASTE, JOIN, ERASE, FIRST_KEY };
enum { PAGE_WIDTH = 480, KEY_COLUMNS = 10, KEY_ROWS = 4, KEY_HEIGHT = 38, KEY_GAP = 7 };

static const char KEYS[] = "1234567890qwertyuiopasdfghjkl-zxcvbnm.:";

static void lay_out_keys(Form *form, Area *page) {
    for (int32_t row = 0; row < KEY_ROWS; row++) {
        const Area line = cut_top(page, KEY_HEIGHT, KEY_GAP);
        for (int32_t column = 0; column < KEY_COLUMNS; column++) {
            const int32_t key = row * KEY_COLUMNS + column;
            const bool erases = KEYS[key] == '\0';
            form_button(form, area_column(line, column, KEY_COLUMNS, KEY_GAP),
                        erases ? "⌫" : form_text(form, "%c", KEYS[key]),
                        erases ? ERASE : FIRST_KEY + key);
        }
    }
}

static void lay_out(Shell *shell, Form *form) {
    const bool with_keys = shell->input.device == DEVICE_PAD;
    const float keys_height = with_keys ? KEY_ROWS * (KEY_HEIGHT + KEY_GAP) : 0;
    Area page = form_dialog(form, "Join a game", PAGE_WIDTH, 172 + keys_height);
    form_label(form, cut_top(&page, 44, GAP),
               form_text(form,
                         "Type the name or address of your friend's server, with :PORT after "
                         "it if the port is not %d.",
                         DEFAULT_PORT),
               (TextStyle){14, FADED_INK, .align = ALIGN_CENTRE});
    form_add(form, (Widget){WIDGET_FIELD, cut_top(&page, 50, GAP), ADDRESS, "192.168.1.20",
                            .field = shell_state(shell)});
    if (with_keys) {
        lay_out_keys(form, &page);
    } else if (*form->focus >= ERASE) {
        *form->focus = ADDRESS;
    }
    const Area row = cut_bottom(&page, BUTTON_HEIGHT, 0);
    form_button(form, area_column(row, 0, 3, GAP), "Back", BACK);
    form_button(form, area_column(row, 1, 3, GAP), "Paste", PASTE);
    form_button(form, area_column(row, 2, 3, GAP), "Join", JOIN);
    form->back = BACK;
    form->pause = JOIN;
}

static void join(Shell *shell, const TextField *field) {
    char address[FIELD_CAPACITY];
    text_clean(address, sizeof address, field->text, strlen(field->text));
    shell_top(shell)->focus = ADDRESS;
    if (address[0] != '\0') {
        connecting_open(shell, session_join(&shell->profile, address), address);
    }
}

static void choose(Shell *shell, int32_t choice) {
    TextField *field = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice == ADDRESS || choice == JOIN) {
        join(shell, field);
    } else if (choice >= FIRST_KEY) {
        text_field_insert(field, (char[]){KEYS[choice - FIRST_KEY], '\0'});
    } else {
        text_field_edit(field, &(MenuEvent){.command = choice == PASTE ? MENU_PASTE : MENU_ERASE});
    }
}

void join_open(Shell *shell, const char *address, const char *password) {
    (void)password;
    static const ScreenKind kind = {lay_out, choose, .state_size = sizeof(TextField),
                                    .first_focus = ADDRESS};
    TextField *field = shell_open(shell, &kind);
    text_field_insert(field, address);
    join(shell, field);
}
