// What can be done about one person in the room: a coat for one's own dog, mute or kick for others.
#include "screens/together.h"

enum { BACK = 1, MUTE, KICK, DROP_OUT, FIRST_COAT };
enum { COAT_COLUMNS = 8, COAT_SIZE = 58, COAT_GAP = 8 };

typedef struct {
    int32_t slot;
    uint64_t tag;
} Subject;

static const MemberInfo *subject_of(Shell *shell) {
    return &shell->visit->status.company->members[((Subject *)shell_state(shell))->slot];
}

static bool is_anothers(const Company *company, const MemberInfo *self, int32_t coat) {
    for (const MemberInfo *member = company->members; member < company->members + MAX_PEOPLE;
         member++) {
        if (member->present && member != self && member->coat == coat) {
            return true;
        }
    }
    return false;
}

static void lay_out_coats(Shell *shell, Form *form, bool guest) {
    const MemberInfo *self = subject_of(shell);
    Area page = form_dialog(form, "Choose a coat", COAT_COLUMNS * (COAT_SIZE + COAT_GAP) - COAT_GAP,
                            2 * (COAT_SIZE + COAT_GAP) + GAP + BUTTON_HEIGHT);
    for (int32_t first = 0; first < COATS; first += COAT_COLUMNS) {
        const Area row = cut_top(&page, COAT_SIZE, COAT_GAP);
        for (int32_t coat = first; coat < first + COAT_COLUMNS; coat++) {
            const Area place = area_column(row, coat - first, COAT_COLUMNS, COAT_GAP);
            if (is_anothers(shell->visit->status.company, self, coat)) {
                form_add(form, (Widget){.kind = WIDGET_WELL, .area = place});
                form_label(form, place, "Taken",
                           (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
            } else {
                form_button(form, place, NULL, FIRST_COAT + coat);
            }
        }
    }
    const Area row = cut_bottom(&page, BUTTON_HEIGHT, 0);
    form_button(form, guest ? area_column(row, 0, 2, GAP) : area_centred(row, 160, row.h), "Back",
                BACK);
    if (guest) {
        form_button(form, area_column(row, 1, 2, GAP), "Drop out", DROP_OUT);
    }
}

static void lay_out_other(Shell *shell, Form *form) {
    const Visit *visit = shell->visit;
    const MemberInfo *member = subject_of(shell);
    const float rows = visit->status.leads ? 3 : 2;
    Area page = form_dialog(form, member->name, 340, rows * (BUTTON_HEIGHT + GAP) - GAP);
    form_button(form, cut_top(&page, BUTTON_HEIGHT, GAP),
                talk_is_muted(&visit->talk, member->tag) ? "Unmute" : "Mute", MUTE);
    if (visit->status.leads) {
        form_button(form, cut_top(&page, BUTTON_HEIGHT, GAP), "Kick from the room", KICK);
    }
    form_button(form, page, "Back", BACK);
}

static void lay_out(Shell *shell, Form *form) {
    const int32_t seat = visit_seat_in_slot(shell->visit, subject_of(shell)->slot);
    if (seat == NOBODY) {
        lay_out_other(shell, form);
    } else {
        lay_out_coats(shell, form, seat > 0);
    }
    form->back = BACK;
    form_keep_focus(form, seat == NOBODY ? MUTE : BACK);
}

static void wear(Shell *shell, int32_t seat, int32_t coat) {
    session_ask(shell->visit->session, seat, ASK_COAT, coat, NULL);
    if (seat == 0) {
        shell->preferences->coat = coat;
        settings_save(shell->settings);
    }
}

static void choose(Shell *shell, int32_t choice) {
    Visit *visit = shell->visit;
    const MemberInfo *member = subject_of(shell);
    const int32_t seat = visit_seat_in_slot(visit, member->slot);
    if (choice == MUTE) {
        talk_toggle_mute(&visit->talk, member->tag);
    } else if (choice == KICK) {
        visit_ask(visit, ASK_KICK, member->slot);
    } else if (choice == DROP_OUT) {
        session_remove_guest(visit->session, seat);
        visit->status.seats[seat] = (SeatStatus){0};
    } else if (choice >= FIRST_COAT) {
        wear(shell, seat, choice - FIRST_COAT);
    }
    shell_close(shell);
}

// Their place in the room may pass to someone else.
static void update(Shell *shell) {
    const MemberInfo *member = subject_of(shell);
    if (!member->present || member->tag != ((Subject *)shell_state(shell))->tag) {
        shell_close(shell);
    }
}

static void draw(Shell *shell, const Form *form) {
    const Figure standing = figure_standing(FACING_RIGHT);
    for (int32_t coat = 0; coat < COATS; coat++) {
        const Widget *button = form_find(form, FIRST_COAT + coat);
        if (button != NULL) {
            const Area place = area_moved(area_inset(button->area, 8, 8), 0, -1);
            field_view_draw_dog(shell->visit->views[0], coat, &standing,
                                canvas_sprite_square(form->canvas, place));
        }
    }
}

void member_open(Shell *shell, int32_t slot) {
    static const ScreenKind kind = {lay_out, choose, update, draw, .state_size = sizeof(Subject)};
    const MemberInfo *member = &shell->visit->status.company->members[slot];
    *(Subject *)shell_open(shell, &kind) = (Subject){slot, member->tag};
    shell_top(shell)->focus = FIRST_COAT + member->coat;
}
