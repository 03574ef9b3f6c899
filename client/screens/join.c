// Finding a game: by an invite or an address, on the local network, or where one was before.
#include "base/os.h"
#include "base/text.h"
#include "protocol/status.h"
#include "screens/together.h"

enum { ROWS = 4, PAGE_WIDTH = 660, ROW_HEIGHT = 40, ROW_GAP = 7 };
enum {
    ADDRESS = 1,
    PASTE,
    BACK,
    ROOMS,
    JOIN,
    MORE,
    FIRST_RECENT,
    FIRST_FOUND = FIRST_RECENT + ROWS
};

typedef struct {
    TextField address;
    char password[PASSWORD_CAPACITY];    // from the command line
    char password_place[PLACE_CAPACITY]; // the only one that is told it
    Search search;
    bool searched; // it has been opened, or could not be
    int32_t page;
} Join;

static Area lay_out_list(Form *form, Area column, const char *heading, const char *if_empty) {
    form_label(form, cut_top(&column, 26, 4), heading, (TextStyle){TEXT_BODY, .colour = FADED_INK});
    form_add(form, (Widget){.kind = WIDGET_WELL, .area = column});
    if (if_empty != NULL) {
        form_label(form, area_inset(column, 20, 20), if_empty,
                   (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    }
    return area_inset(column, 6, 6);
}

static void lay_out_found(const Join *state, Form *form, Area column) {
    const Search *search = &state->search;
    column = lay_out_list(form, column, "On your network",
                          search->count == 0 ? "Looking for games…" : NULL);
    const PageOf page = page_of(search->count, ROWS, state->page);
    for (int32_t i = page.first; i < page.end; i++) {
        const StatusMessage *status = &search->found[i].status;
        form_row(
            form, cut_top(&column, ROW_HEIGHT, ROW_GAP), form_text(form, "%s", status->name),
            form_text(form, "%s%d playing", status->locked ? "Password · " : "", status->players),
            FIRST_FOUND + i);
    }
    if (page.more) {
        form_button(form, cut_top(&column, ROW_HEIGHT, 0), "More…", MORE);
    }
}

static void lay_out_recent(const Shell *shell, Form *form, Area column) {
    Invite recent[ROWS];
    const int32_t count = settings_recent_servers(shell->settings, recent, ROWS);
    column = lay_out_list(form, column, "Recent",
                          count == 0 ? "Servers that you join are kept here." : NULL);
    for (int32_t i = 0; i < count; i++) {
        form_row(form, cut_top(&column, ROW_HEIGHT, ROW_GAP),
                 form_text(form, "%s", recent[i].place), "", FIRST_RECENT + i);
    }
}

static void lay_out(Shell *shell, Form *form) {
    Join *state = shell_state(shell);
    const float lists_height = 42 + ROWS * (ROW_HEIGHT + ROW_GAP) - ROW_GAP;
    Area page = form_dialog(form, "Join a game", PAGE_WIDTH,
                            FIELD_HEIGHT + lists_height + BUTTON_HEIGHT + 3 * GAP);
    Area line = cut_top(&page, FIELD_HEIGHT, GAP);
    const Area paste = cut_right(&line, 110, GAP);
    form_add(form, (Widget){WIDGET_FIELD, line, ADDRESS, "An invite, or HOST:PORT",
                            .field = &state->address});
    form_button(form, paste, "Paste", PASTE);
    const Area lists = cut_top(&page, lists_height, 2 * GAP);
    lay_out_found(state, form, area_column(lists, 0, 2, 2 * GAP));
    lay_out_recent(shell, form, area_column(lists, 1, 2, 2 * GAP));
    form_button(form, area_column(page, 0, 3, GAP), "Back", BACK);
    if (state->address.text[0] != '\0') {
        form_button(form, area_column(page, 1, 3, GAP), "List its rooms", ROOMS);
        form_button(form, area_column(page, 2, 3, GAP), "Join", JOIN);
    } else {
        cut_left(&page, page.w / 3, GAP);
        form_label(form, page, "Paste a friend's invite, type an address or choose a game above.",
                   (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    }
    form->back = BACK;
    form->pause = JOIN;
    form_keep_focus(form, ADDRESS);
}

static void go(Shell *shell, const char *text, WishKind wish) {
    const Join *state = shell_state(shell);
    Destination destination = {.wish = wish};
    Problem problem;
    if (!invite_parse(text, &destination.invite, &problem)) {
        shell_top(shell)->focus = ADDRESS;
        notice_open(shell, "Where to?", &problem);
        return;
    }
    if (strcmp(destination.invite.place, state->password_place) == 0) {
        TEXT_COPY(destination.password, state->password);
    }
    set_out(shell, &destination);
}

static void choose(Shell *shell, int32_t choice) {
    Join *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice == MORE) {
        state->page++;
    } else if (choice == PASTE) {
        state->address = (TextField){0};
        text_field_edit(&state->address, &(MenuEvent){.command = MENU_PASTE});
        shell_top(shell)->focus = JOIN;
    } else if (choice == ADDRESS && shell->input.device == DEVICE_PAD) {
        shell_top(shell)->focus = JOIN;
        typing_open(shell, "Address", &state->address, false);
    } else if (choice >= FIRST_FOUND) {
        go(shell, address_text(state->search.found[choice - FIRST_FOUND].address).text,
           WISH_BROWSE);
    } else if (choice >= FIRST_RECENT) {
        Invite recent[ROWS];
        settings_recent_servers(shell->settings, recent, ROWS);
        go(shell, recent[choice - FIRST_RECENT].place, WISH_BROWSE);
    } else {
        go(shell, state->address.text, choice == ROOMS ? WISH_BROWSE : WISH_ROOM);
    }
}

// Nothing is sent round the network unless this screen is showing.
static void update(Shell *shell) {
    Join *state = shell_state(shell);
    if (!state->searched) {
        Problem ignored; // with no socket, joining will say why
        search_open(&state->search, shell->reach.search_at, &ignored);
        state->searched = true;
    }
    if (state->search.host != NULL) {
        const Search before = state->search;
        search_update(&state->search, os_now());
        shell->stale |= state->search.count != before.count || state->search.asked != before.asked;
    }
}

static void release(Shell *shell) {
    search_close(&((Join *)shell_state(shell))->search);
}

void join_open(Shell *shell, const char *address, const char *password) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    update,
                                    .release = release,
                                    .state_size = sizeof(Join),
                                    .first_focus = ADDRESS};
    Join *state = shell_open(shell, &kind);
    Invite invite;
    Problem ignored; // going there says what is wrong
    if (invite_parse(address, &invite, &ignored)) {
        TEXT_COPY(state->password, password);
        TEXT_COPY(state->password_place, invite.place);
    }
    text_field_insert(&state->address, address);
    if (address[0] != '\0') {
        go(shell, address, WISH_ROOM);
    }
}
