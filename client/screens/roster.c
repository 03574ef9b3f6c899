#include "screens/roster.h"

#include "screens/together.h"

enum { ROW_HEIGHT = 34, ROW_GAP = 5, PORTRAIT = 34 };

static const char *standing(const MemberInfo *member, bool in_lobby) {
    if (member->away) {
        return "Away";
    }
    if (member->dog == NO_DOG) {
        return "Watching";
    }
    if (!in_lobby) {
        return member->pausing ? "Pausing" : "Playing";
    }
    if (member->leader) {
        return "Leader";
    }
    return member->ready ? "Ready" : "Not ready";
}

static void lay_out_member(const Visit *visit, Form *form, Area row, const MemberInfo *member) {
    const bool in_lobby = visit->act == ACT_LOBBY;
    const bool agrees = in_lobby ? member->ready || member->leader : member->pausing;
    form_button(form, row, NULL, ROSTER_FIRST + member->slot);
    row = area_moved(area_inset(row, 10, 4), 0, -1);
    cut_left(&row, PORTRAIT, 0);
    const Area badge = cut_right(&row, 18, 4);
    if (agrees && !member->computer) {
        form_icon(form, badge, in_lobby && member->leader ? ICON_CROWN : ICON_TICK);
    }
    form_label(form, cut_right(&row, 84, 2),
               member->computer ? "Computer" : standing(member, in_lobby),
               (TextStyle){TEXT_BODY, agrees && !member->computer ? MOSS : FADED_INK,
                           .align = ALIGN_RIGHT});
    if (talk_is_muted(&visit->talk, member->tag)) {
        form_label(form, cut_right(&row, 56, 4), "Muted",
                   (TextStyle){TEXT_BODY, BRICK, .align = ALIGN_RIGHT});
    } else if (in_lobby && !member->computer) {
        form_label(form, cut_right(&row, 56, 4), form_text(form, "%d ms", member->ping),
                   (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_RIGHT});
    }
    form_label(form, row, member->name, (TextStyle){TEXT_BODY, .colour = INK});
}

void roster_lay_out(const Shell *shell, Form *form, Area area, int32_t page) {
    const Company *company = shell->visit->status.company;
    const MemberInfo *present[MAX_MEMBERS];
    int32_t count = 0;
    for (int32_t slot = 0; slot < MAX_MEMBERS; slot++) {
        if (company->members[slot].present) {
            present[count++] = &company->members[slot];
        }
    }
    form_add(form, (Widget){.kind = WIDGET_WELL, .area = area});
    area = area_inset(area, 6, 6);
    const PageOf shown = page_of(count, (int32_t)(area.h + ROW_GAP) / (ROW_HEIGHT + ROW_GAP), page);
    for (int32_t i = shown.first; i < shown.end; i++) {
        lay_out_member(shell->visit, form, cut_top(&area, ROW_HEIGHT, ROW_GAP), present[i]);
    }
    if (shown.more) {
        form_button(form, cut_top(&area, ROW_HEIGHT, 0),
                    form_text(form, "%d more…", count - (shown.end - shown.first)), ROSTER_MORE);
    }
}

void roster_draw(const Shell *shell, const Form *form) {
    const Figure pose = figure_standing(FACING_RIGHT);
    for (int32_t slot = 0; slot < MAX_MEMBERS; slot++) {
        const Widget *row = form_find(form, ROSTER_FIRST + slot);
        if (row != NULL) {
            Area rest = area_moved(area_inset(row->area, 6, 4), 0, -1);
            field_view_draw_dog(shell->visit->views[0],
                                shell->visit->status.company->members[slot].coat, &pose,
                                canvas_sprite_square(form->canvas, cut_left(&rest, PORTRAIT, 0)));
        }
    }
}

bool roster_choose(Shell *shell, int32_t choice, int32_t *page) {
    if (choice == ROSTER_MORE) {
        ++*page;
    } else if (choice >= ROSTER_FIRST && choice < ROSTER_FIRST + MAX_PEOPLE) {
        member_open(shell, choice - ROSTER_FIRST);
    }
    return choice >= ROSTER_MORE;
}
