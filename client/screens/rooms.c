// A server's public rooms, and making a new one on it.
#include "base/text.h"
#include "screens/together.h"

enum { BACK = 1, NEW_PUBLIC, NEW_PRIVATE, MORE, FIRST_ROOM };
enum { ROWS = 5, PAGE_WIDTH = 600, ROW_HEIGHT = 40, ROW_GAP = 7 };

typedef struct {
    Destination destination;
    int32_t count, page;
    RoomListing rooms[MAX_LISTED_ROOMS];
} Rooms;

static const char *name_room(Form *form, const RoomListing *room) {
    if (room->leader[0] != '\0') {
        return form_text(form, "%s's room", room->leader);
    }
    return room->code[0] == '\0' ? "Main room" : "Open room";
}

static void lay_out(Shell *shell, Form *form) {
    const Rooms *state = shell_state(shell);
    const float list_height = (float)min32(state->count, ROWS) * (ROW_HEIGHT + ROW_GAP);
    Area page = form_dialog(form, "Rooms", PAGE_WIDTH, list_height + 84 + BUTTON_HEIGHT);
    form_label(form, area_moved(cut_top(&page, 24, GAP), 0, -8), state->destination.invite.place,
               (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE, .plain = true});
    const PageOf shown = page_of(state->count, ROWS, state->page);
    for (int32_t i = shown.first; i < shown.end; i++) {
        const RoomListing *room = &state->rooms[i];
        form_row(form, cut_top(&page, ROW_HEIGHT, ROW_GAP), name_room(form, room),
                 form_text(form, "%s · %d playing", room->title, room->people), FIRST_ROOM + i);
    }
    if (shown.more) {
        form_button(form, cut_top(&page, ROW_HEIGHT, 0), "More…", MORE);
    }
    Area row = cut_bottom(&page, BUTTON_HEIGHT, GAP);
    form_label(form, cut_bottom(&page, 24, 0),
               "Anyone can walk into a public room. A private one takes your invite.",
               (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    form_button(form, cut_left(&row, 120, GAP), "Back", BACK);
    form_button(form, area_column(row, 0, 2, GAP), "New public room", NEW_PUBLIC);
    form_button(form, area_column(row, 1, 2, GAP), "New private room", NEW_PRIVATE);
    form->back = BACK;
    form_keep_focus(form, BACK);
}

static void choose(Shell *shell, int32_t choice) {
    Rooms *state = shell_state(shell);
    if (choice == MORE) {
        state->page++;
        return;
    }
    Destination destination = state->destination;
    destination.wish = choice >= FIRST_ROOM ? WISH_ROOM : WISH_NEW;
    destination.listed = choice == NEW_PUBLIC;
    TEXT_COPY(destination.invite.room,
              choice >= FIRST_ROOM ? state->rooms[choice - FIRST_ROOM].code : "");
    // The list would be stale by the time that the player came back to it.
    shell_close(shell);
    if (choice != BACK) {
        set_out(shell, &destination);
    }
}

void rooms_open(Shell *shell, const Destination *destination, const Company *company) {
    static const ScreenKind kind = {lay_out, choose, .state_size = sizeof(Rooms),
                                    .first_focus = FIRST_ROOM};
    Rooms *state = shell_open(shell, &kind);
    state->destination = *destination;
    state->count = company->room_count;
    memcpy(state->rooms, company->rooms, sizeof state->rooms);
}
