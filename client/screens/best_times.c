// The records screen: each board's record, a page at a time, and then one board's fastest rounds.
#include <stdlib.h>

#include "base/memory.h"
#include "hud/wording.h"
#include "screens/home.h"
#include "ui/lists.h"

enum { ROWS = 9, ROW_HEIGHT = 34, ROW_GAP = 4, PAGE_WIDTH = 700, HEADS_HEIGHT = 22 };
enum { BACK = 1, EARLIER, LATER, FIRST_REPLAY, FIRST_BOARD = FIRST_REPLAY + ROWS };
enum { FIELD, DOGS, TIME, TEAM, DATE, COLUMNS };
enum { ROW_BUTTON = 66 };

// One page, read by the shell's worker because another copy of the game can hold the database.
typedef struct {
    Job job;
    Path folder;
    const Board *board; // NULL for the record on every board
    Board own_board;
    int32_t number;
    RoundList list; // with one more than fits, if there is another page
    Path replays[ROWS];
    Problem problem;
    bool read, unwanted;
} Page;

typedef struct {
    Page *shown, *coming; // either may be NULL
} Table;

static void open_table(Shell *shell, const Board *board);

static int32_t rows_on(const Page *page) {
    return min32(page->list.count, ROWS);
}

static void read_page(Job *job) {
    Page *page = (Page *)job;
    Records *records =
        records_exist(page->folder.text) ? records_open(page->folder.text, &page->problem) : NULL;
    const bool listed =
        records != NULL &&
        (page->board != NULL
             ? records_list_times(records, page->board, ROWS, &page->list, &page->problem)
             : records_list_bests(records, page->number * ROWS, ROWS + 1, &page->list,
                                  &page->problem));
    for (int32_t i = 0; listed && i < rows_on(page); i++) {
        page->replays[i] = records_replay_path(records, &page->list.entries[i]);
    }
    records_close(records);
}

// One that is still being read is freed when it has been.
static void discard(Page *page) {
    if (page != NULL && !page->read) {
        page->unwanted = true;
    } else if (page != NULL) {
        free(page->list.entries);
        free(page);
    }
}

static void deliver_page(Job *job) {
    Page *page = (Page *)job;
    page->read = true;
    if (page->unwanted) {
        discard(page);
    }
}

static void send_for(Shell *shell, const Board *board, int32_t number) {
    Table *table = shell_state(shell);
    Page *page = allocate(1, sizeof *page);
    *page = (Page){{.work = read_page, .finish = deliver_page}, shell->folder, .number = number};
    if (board != NULL) {
        page->own_board = *board;
        page->board = &page->own_board;
    }
    discard(table->coming);
    table->coming = page;
    worker_give(shell->worker, &page->job);
}

static void update(Shell *shell) {
    Table *table = shell_state(shell);
    if (table->coming == NULL || !table->coming->read) {
        return;
    }
    discard(table->shown);
    *table = (Table){.shown = table->coming};
    shell->stale = true;
    const Problem problem = table->shown->problem;
    if (problem.text[0] != '\0') {
        shell_close(shell);
        notice_open(shell, "The records cannot be read", &problem);
    }
}

static void lay_out_cells(Form *form, Area row, const char *const texts[COLUMNS],
                          SDL_Color colour) {
    static const float widths[COLUMNS] = {132, 44, 64, 160, 90};
    cut_left(&row, GAP, 0);
    for (int32_t i = 0; i < COLUMNS; i++) {
        const Align align = i == DOGS || i == TIME ? ALIGN_RIGHT : ALIGN_LEFT;
        form_label(form, cut_left(&row, widths[i], i == TIME ? 20 : 7), texts[i],
                   (TextStyle){TEXT_BODY, colour, .align = align});
    }
}

static void lay_out_row(const Page *page, Form *form, int32_t index, Area row) {
    const RoundEntry *entry = &page->list.entries[index];
    if (page->board == NULL) {
        form_button(form, cut_right(&row, ROW_BUTTON, 6), "Fastest", FIRST_BOARD + index);
    }
    const Area replay = cut_right(&row, ROW_BUTTON, 6);
    if (entry->has_replay) {
        form_button(form, replay, "Replay", FIRST_REPLAY + index);
    }
    form_add(form, (Widget){.kind = WIDGET_WELL, .area = row});
    const char *place = index == 0 ? "Record" : form_text(form, "No. %d", index + 1);
    const char *const texts[COLUMNS] = {
        page->board != NULL ? place : entry->title,
        form_text(form, "%d%s", entry->board.dogs, entry->computer ? "*" : ""),
        form_text(form, "%s", exact_time_words(entry->time).text), entry->team,
        form_text(form, "%.10s", entry->date.text)};
    lay_out_cells(form, row, texts, INK);
}

static void lay_out_rows(const Page *page, Form *form, Area room) {
    const char *const heads[COLUMNS] = {page->board != NULL ? "Place" : "Level", "Dogs", "Time",
                                        "Team", "Date"};
    lay_out_cells(form, cut_top(&room, HEADS_HEIGHT, 0), heads, FADED_INK);
    for (int32_t i = 0; i < rows_on(page); i++) {
        lay_out_row(page, form, i, cut_top(&room, ROW_HEIGHT, ROW_GAP));
    }
}

static void lay_out_buttons(const Page *page, Form *form, Area row) {
    const Area middle = area_centred(row, 360, row.h);
    if (page->number > 0) {
        form_button(form, area_column(middle, 0, 3, 8), "Previous", EARLIER);
    }
    form_button(form, area_column(middle, 1, 3, 8), "Back", BACK);
    if (page->list.count > ROWS) {
        form_button(form, area_column(middle, 2, 3, 8), "Next", LATER);
    }
    bool computer = false;
    for (int32_t i = 0; i < rows_on(page); i++) {
        computer = computer || page->list.entries[i].computer;
    }
    if (computer) {
        form_label(form, cut_left(&row, 165, 0), "* with computer dogs",
                   (TextStyle){TEXT_BODY, .colour = FADED_INK});
    }
}

static void lay_out(Shell *shell, Form *form) {
    const Page *page = ((const Table *)shell_state(shell))->shown;
    form->back = BACK;
    if (page == NULL) {
        form_add(form, (Widget){.kind = WIDGET_VEIL, .area = shell->canvas.whole});
        return;
    }
    const bool empty = page->list.count == 0;
    // The buttons stay where they are from page to page.
    const int32_t rows = page->number > 0 ? ROWS : max32(rows_on(page), 2);
    const float height =
        (float)(HEADS_HEIGHT + rows * (ROW_HEIGHT + ROW_GAP) + GAP + BUTTON_HEIGHT);
    Area room =
        form_dialog(form, page->board != NULL && !empty ? page->list.entries->title : "Records",
                    empty ? 440 : PAGE_WIDTH, height);
    const Area buttons = cut_bottom(&room, BUTTON_HEIGHT, GAP);
    if (empty) {
        form_label(form, room,
                   "Nothing here yet. Win a round, alone or as the host, and its time and "
                   "replay are kept.",
                   (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    } else {
        lay_out_rows(page, form, room);
    }
    lay_out_buttons(page, form, buttons);
    form_keep_focus(form, FIRST_REPLAY);
    form_keep_focus(form, FIRST_BOARD);
    form_keep_focus(form, BACK);
}

static void choose(Shell *shell, int32_t choice) {
    const Page *page = ((const Table *)shell_state(shell))->shown;
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice < FIRST_REPLAY) {
        send_for(shell, NULL, page->number + (choice == LATER ? 1 : -1));
    } else if (choice >= FIRST_BOARD) {
        open_table(shell, &page->list.entries[choice - FIRST_BOARD].board);
    } else {
        Problem problem;
        Replay *replay = replay_open(page->replays[choice - FIRST_REPLAY].text, &problem);
        if (replay != NULL) {
            watch_open(shell, replay);
        } else {
            notice_open(shell, "The replay cannot be played", &problem);
        }
    }
}

static void release(Shell *shell) {
    const Table *table = shell_state(shell);
    discard(table->shown);
    discard(table->coming);
}

static void open_table(Shell *shell, const Board *board) {
    static const ScreenKind kind = {lay_out, choose, update, .release = release,
                                    .state_size = sizeof(Table)};
    shell_open(shell, &kind);
    send_for(shell, board, 0);
}

void best_times_open(Shell *shell) {
    open_table(shell, NULL);
}
