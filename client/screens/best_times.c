// The records screen: each board's record, a page at a time, and then one board's fastest rounds.
#include <stdlib.h>

#include "hud/wording.h"
#include "screens/home.h"
#include "ui/lists.h"

enum { BACK = 1, EARLIER, LATER, FIRST_ROW };
enum { ROWS = 9, ROW_HEIGHT = 34, ROW_GAP = 4, PAGE_WIDTH = 700, PAGE_HEIGHT = 416 };
enum { FIELD, DOGS, TIME, TEAM, DATE, REPLAY, COLUMNS };

typedef struct {
    bool of_one_board;
    Board board;
    int32_t page;
    RoundList list; // with one more than fits, if there is another page
    Path replays[ROWS];
} Table;

static void open_table(Shell *shell, const Board *board);

static int32_t rows_shown(const Table *table) {
    return min32(table->list.count, ROWS);
}

static void lay_out_cells(Form *form, Area row, const char *const texts[COLUMNS], TextStyle style) {
    static const float widths[COLUMNS] = {140, 42, 78, 200, 90, 56};
    row = area_inset(row, 14, 0);
    for (int32_t i = 0; i < COLUMNS; i++) {
        style.align = i == DOGS || i == TIME || i == REPLAY ? ALIGN_RIGHT : ALIGN_LEFT;
        form_label(form, cut_left(&row, widths[i], i == TIME || i == TEAM ? 20 : 7), texts[i],
                   style);
    }
}

static void lay_out_row(const Table *table, Form *form, int32_t index, Area row) {
    const RoundEntry *entry = &table->list.entries[index];
    form_button(form, row, NULL, FIRST_ROW + index);
    const char *place = index == 0 ? "Record" : form_text(form, "No. %d", index + 1);
    const char *replay = table->of_one_board ? "Watch" : "Replay";
    const char *const texts[COLUMNS] = {
        table->of_one_board ? place : entry->title,
        form_text(form, "%d%s", entry->board.dogs, entry->computer ? "*" : ""),
        form_text(form, "%s", exact_time_words(entry->time).text),
        entry->team,
        form_text(form, "%.10s", entry->date.text),
        entry->has_replay ? replay : ""};
    lay_out_cells(form, area_moved(row, 0, -2), texts, (TextStyle){14, .colour = INK});
}

static void lay_out_rows(const Table *table, Form *form, Area page) {
    const char *const heads[COLUMNS] = {
        table->of_one_board ? "Place" : "Level", "Dogs", "Time", "Team", "Date", ""};
    lay_out_cells(form, cut_top(&page, 20, 4), heads, (TextStyle){TEXT_SMALL, .colour = FADED_INK});
    for (int32_t i = 0; i < rows_shown(table); i++) {
        lay_out_row(table, form, i, cut_top(&page, ROW_HEIGHT, ROW_GAP));
    }
}

static bool any_computer(const Table *table) {
    bool any = false;
    for (int32_t i = 0; i < rows_shown(table); i++) {
        any = any || table->list.entries[i].computer;
    }
    return any;
}

static void lay_out_buttons(const Table *table, Form *form, Area row) {
    const Area middle = area_centred(row, 360, row.h);
    if (table->page > 0) {
        form_button(form, area_column(middle, 0, 3, 8), "Previous", EARLIER);
    }
    form_button(form, area_column(middle, 1, 3, 8), "Back", BACK);
    if (table->list.count > ROWS) {
        form_button(form, area_column(middle, 2, 3, 8), "Next", LATER);
    }
    if (any_computer(table)) {
        form_label(form, cut_left(&row, 165, 0), "* with computer dogs",
                   (TextStyle){12, .colour = FADED_INK});
    }
    form->back = BACK;
}

static void lay_out(Shell *shell, Form *form) {
    const Table *table = shell_state(shell);
    const bool empty = table->list.count == 0;
    Area page =
        form_dialog(form, table->of_one_board && !empty ? table->list.entries->title : "Records",
                    empty ? 440 : PAGE_WIDTH, empty ? 130 : PAGE_HEIGHT);
    const Area buttons = cut_bottom(&page, 42, GAP);
    if (empty) {
        form_label(form, page,
                   "Nothing here yet. Win a round, alone or as the host, and its time and "
                   "replay are kept.",
                   (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    } else {
        lay_out_rows(table, form, page);
    }
    lay_out_buttons(table, form, buttons);
    form_keep_focus(form, empty ? BACK : FIRST_ROW);
}

static bool read_page(Table *table, Records *records, Problem *problem) {
    const bool listed =
        table->of_one_board
            ? records_list_times(records, &table->board, ROWS, &table->list, problem)
            : records_list_bests(records, table->page * ROWS, ROWS + 1, &table->list, problem);
    for (int32_t i = 0; listed && i < rows_shown(table); i++) {

        table->replays[i] = records_replay_path(records, &table->list.entries[i]);
    }
    return listed;
}

static void release(Shell *shell) {
    Table *table = shell_state(shell);
    free(table->list.entries);
    table->list = (RoundList){0};
}

static void turn_to(Shell *shell, int32_t page) {
    Table *table = shell_state(shell);
    release(shell);
    table->page = page;
    if (!records_exist(shell->folder.text)) {
        return;
    }
    Problem problem;
    Records *records = records_open(shell->folder.text, &problem);
    if (records == NULL || !read_page(table, records, &problem)) {
        shell_close(shell);
        notice_open(shell, "The records cannot be read", &problem);
    }
    records_close(records);
}

static void choose(Shell *shell, int32_t choice) {
    const Table *table = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice < FIRST_ROW) {
        turn_to(shell, table->page + (choice == LATER ? 1 : -1));
    } else if (!table->of_one_board) {
        open_table(shell, &table->list.entries[choice - FIRST_ROW].board);
    } else if (table->list.entries[choice - FIRST_ROW].has_replay) {
        Problem problem;
        Replay *replay = replay_open(table->replays[choice - FIRST_ROW].text, &problem);
        if (replay != NULL) {
            watch_open(shell, replay);
        } else {
            notice_open(shell, "The replay cannot be played", &problem);
        }
    }
}

static void open_table(Shell *shell, const Board *board) {
    static const ScreenKind kind = {lay_out, choose, .release = release,
                                    .state_size = sizeof(Table), .first_focus = FIRST_ROW};
    Table *table = shell_open(shell, &kind);
    if (board != NULL) {
        table->of_one_board = true;
        table->board = *board;
    }
    turn_to(shell, 0);
}

void best_times_open(Shell *shell) {
    open_table(shell, NULL);
}
