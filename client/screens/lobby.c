// A room between rounds: who is here, what will be played, and the invite.
#include "hud/wording.h"
#include "screens/preview.h"
#include "screens/roster.h"
#include "screens/together.h"

enum { GO = 1, COPY, LEVEL, BOTS, CHAT, LEAVE, MENU };
enum { PAGE_WIDTH = 700, PAGE_HEIGHT = 440, LEVEL_WIDTH = 270, MIDDLE_HEIGHT = 256 };
enum { SMALL_BUTTON = 34, ANSWER_DUE = 700 * MILLISECOND };

typedef struct {
    int32_t page; // of the roster
    int32_t bots, asked_bots;
    Micros asked_at, readied_at;
    Area preview;
    LevelMap map;
    uint32_t mapped_round;
} Lobby;

static const char *describe_reach(Form *form, const Visit *visit) {
    if (visit->kind == VISIT_HOSTED) {
        const char *place = visit->destination.invite.place;
        return form_text(
            form, "Friends outside your network need UDP port %s forwarded to this computer.",
            strrchr(place, ':') + 1);
    }
    return visit->status.company->room.listed ? "A public room: anyone on the server can come in."
                                              : "A private room: only the invite leads here.";
}

static void lay_out_invite(const Shell *shell, Form *form, Area *page) {
    const Visit *visit = shell->visit;
    Area row = cut_top(page, SMALL_BUTTON, 2);
    form_button(form, cut_right(&row, 150, 8), visit_copy_words(visit, shell->input.device), COPY);
    form_add(form, (Widget){.kind = WIDGET_WELL, .area = row});
    form_label(form, area_inset(row, 8, 0),
               form_text(form, "%s", invite_text(&visit->destination.invite).text),
               (TextStyle){TEXT_BODY, INK, .plain = true});
    form_label(form, cut_top(page, 22, 5), describe_reach(form, visit),
               (TextStyle){TEXT_BODY, .colour = FADED_INK});
}

static void lay_out_level(Shell *shell, Form *form, Area column) {
    Lobby *state = shell_state(shell);
    const Level *level = &shell_scene(shell)->level;
    if (shell->visit->status.leads) {
        const Area bots = cut_bottom(&column, SMALL_BUTTON, 7);
        form_button(form, cut_bottom(&column, SMALL_BUTTON, 5), "Change level", LEVEL);
        form_add(form, (Widget){WIDGET_STEPPER, bots, BOTS,
                                form_text(form, "%s", partner_words(state->bots).text),
                                .value = &state->bots, .most = solo_most_partners(level)});
    }
    const Area facts = cut_bottom(&column, 20, 0);
    form_label(form, cut_bottom(&column, 27, 4), level->title,
               (TextStyle){TEXT_BOLD, INK, .align = ALIGN_CENTRE});
    form_label(form, facts,
               form_text(form, "%s", task_words(level->sheep_count, level->intended_dogs).text),
               (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    state->preview = column;
}

static const char *go_words(Form *form, const Visit *visit, Headcounts count) {
    if (!visit->status.leads) {
        return company_self(visit->status.company)->ready ? "Not ready after all" : "I'm ready";
    }
    return count.ready < count.players
               ? form_text(form, "Start (%d of %d ready)", count.ready, count.players)
               : "Start";
}

static void lay_out(Shell *shell, Form *form) {
    const Lobby *state = shell_state(shell);
    const Visit *visit = shell->visit;
    const Headcounts count = count_heads(visit->status.company);
    Area page = form_dialog(
        form, count.leader != NULL ? form_text(form, "%s's room", count.leader) : "Lobby",
        PAGE_WIDTH, PAGE_HEIGHT);
    lay_out_invite(shell, form, &page);
    Area middle = cut_top(&page, MIDDLE_HEIGHT, 4);
    lay_out_level(shell, form, cut_left(&middle, LEVEL_WIDTH, 18));
    roster_lay_out(shell, form, middle, state->page);
    Area row = cut_bottom(&page, BUTTON_HEIGHT, 6);
    if (visit->talk.count > 0) {
        lay_out_talk(form, page, &visit->talk);
    } else {
        form_label(form, page,
                   "To add a player here, press Start on a spare gamepad, or F2 to share the keys.",
                   (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    }
    const Area left = cut_left(&row, LEVEL_WIDTH, 18);
    const Words chat_key =
        control_words(shell->input.bindings, visit_scheme(visit, 0), ACTION_CHAT);
    form_button(form, area_column(left, 0, 2, GAP), "Leave", LEAVE);
    form_button(form, area_column(left, 1, 2, GAP),
                strlen(chat_key.text) == 1 ? form_text(form, "Chat (%s)", chat_key.text) : "Chat",
                CHAT);
    form_button(form, row, go_words(form, visit, count), GO);
    form->pause = MENU;
    form_keep_focus(form, GO);
}

static void go(const Visit *visit) {
    if (visit->status.leads) {
        visit_ask(visit, ASK_START, 0);
        return;
    }
    const bool ready = !company_self(visit->status.company)->ready;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        session_ask(visit->session, seat, ASK_READY, ready, NULL);
    }
}

static void choose(Shell *shell, int32_t choice) {
    Lobby *state = shell_state(shell);
    if (roster_choose(shell, choice, &state->page)) {
        return;
    }
    if (choice == GO) {
        go(shell->visit);
    } else if (choice == COPY) {
        visit_copy_invite(shell->visit);
    } else if (choice == LEVEL) {
        level_picker_open(shell);
    } else if (choice == CHAT) {
        chat_open(shell, 0);
    } else if (choice == MENU) {
        pause_open(shell);
    } else if (choice == LEAVE) {
        shell_leave_visit(shell);
    }
}

// Those at one window have one button between them, and a leader's is Start.
static void ready_guests(Lobby *state, const Visit *visit) {
    const SessionStatus *status = &visit->status;
    const bool ready = status->leads || company_self(status->company)->ready;
    for (int32_t seat = 0; seat < MAX_SEATS && status->now - state->readied_at > ANSWER_DUE;
         seat++) {
        const MemberInfo *member = &status->company->members[status->seats[seat].slot];
        if (status->seats[seat].scene != NULL && !member->leader && member->ready != ready) {
            session_ask(visit->session, seat, ASK_READY, ready, NULL);
            state->readied_at = status->now;
        }
    }
}

// The stepper answers at once, and gives way to the room's own count when that has had time to
// come.
static void update(Shell *shell) {
    Lobby *state = shell_state(shell);
    const SessionStatus *status = &shell->visit->status;
    if (state->bots != state->asked_bots) {
        visit_ask(shell->visit, ASK_BOTS, state->bots);
        state->asked_at = status->now;
    } else if (status->now - state->asked_at > ANSWER_DUE) {
        state->bots = count_heads(status->company).computers;
    }
    state->asked_bots = state->bots;
    ready_guests(state, shell->visit);
}

static void draw(Shell *shell, const Form *form) {
    Lobby *state = shell_state(shell);
    const Scene *scene = shell_scene(shell);
    if (state->mapped_round != scene->round) {
        level_map_release(&state->map);
        state->mapped_round = scene->round;
    }
    draw_preview(form->canvas, &state->map, &scene->level, state->preview);
    roster_draw(shell, form);
}

static void release(Shell *shell) {
    level_map_release(&((Lobby *)shell_state(shell))->map);
}

void lobby_open(Shell *shell) {
    static const ScreenKind kind = {
        lay_out, choose, update, draw, release, .state_size = sizeof(Lobby), .first_focus = GO};
    shell_open(shell, &kind);
}
