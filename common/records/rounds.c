#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "records/statement.h"

Board board_of(const Level *level, int32_t dogs) {
    return (Board){level_digest(level), RULES_VERSION, dogs};
}

static void bind_board(Statement *statement, const Board *board) {
    bind_blob(statement, board->level.bytes, sizeof board->level.bytes);
    bind_number(statement, board->rules_version);
    bind_number(statement, board->dogs);
}

static bool named_earlier(const Role *roles, int32_t index) {
    for (int32_t i = 0; i < index; i++) {
        if (strcmp(roles[i].tag.name, roles[index].tag.name) == 0) {
            return true;
        }
    }
    return false;
}

// Everyone who took part, in order of coming, as far as they fit.
static void name_team(char team[TEAM_CAPACITY], const Recording *recording) {
    size_t length = 0;
    team[0] = '\0';
    for (int32_t i = 0; i < recording->role_count; i++) {
        const char *name = recording->roles[i].tag.name;
        if (!named_earlier(recording->roles, i) && length + strlen(name) + 2 < TEAM_CAPACITY) {
            length += (size_t)snprintf(team + length, TEAM_CAPACITY - length, "%s%s",
                                       length > 0 ? ", " : "", name);
        }
    }
}

static bool find_board(Records *records, const Board *board, const char *level_name,
                       const char *title, int64_t *id, Problem *problem) {
    char name[LEVEL_NAME_CAPACITY];
    TEXT_COPY(name, level_name);
    Statement statement = statement_begin(
        records, "INSERT INTO boards (level, rules_version, dogs, level_name, title) "
                 "VALUES (?, ?, ?, ?, ?) "
                 "ON CONFLICT DO UPDATE SET level_name = excluded.level_name RETURNING id");
    bind_board(&statement, board);
    bind_text(&statement, name);
    bind_text(&statement, title);
    return statement_end_with_number(&statement, id, problem);
}

static bool find_best(Records *records, int64_t board, Micros *best, Problem *problem) {
    Statement statement =
        statement_begin(records, "SELECT min(micros) FROM rounds WHERE board = ?");
    bind_number(&statement, board);
    return statement_end_with_number(&statement, best, problem);
}

static Micros time_of(const Recording *recording) {
    return recording->ticks * SECOND / TICKS_PER_SECOND;
}

static bool insert_round(Records *records, int64_t board, const Recording *recording, int64_t *id,
                         Problem *problem) {
    char team[TEAM_CAPACITY];
    name_team(team, recording);
    const Timestamp now = os_timestamp();
    Statement statement =
        statement_begin(records, "INSERT INTO rounds (board, micros, computer, team, date) "
                                 "VALUES (?, ?, ?, ?, ?) RETURNING id");
    bind_number(&statement, board);
    bind_number(&statement, time_of(recording));
    bind_number(&statement, recording->had_computer);
    bind_text(&statement, team);
    bind_text(&statement, now.text);
    return statement_end_with_number(&statement, id, problem);
}

static bool drop_slowest(Records *records, int64_t board, Problem *problem) {
    Statement statement =
        statement_begin(records, "DELETE FROM rounds WHERE id IN (SELECT id FROM rounds "
                                 "WHERE board = ? ORDER BY micros, id LIMIT -1 OFFSET ?)");
    bind_number(&statement, board);
    bind_number(&statement, ROUNDS_KEPT_PER_BOARD);
    return statement_end(&statement, problem);
}

bool records_add_round(Records *records, const char *level_name, const Level *level,
                       const Recording *recording, Placing *placing, Problem *problem) {
    const Board board = board_of(level, recording->most_dogs);
    int64_t id = 0;
    Placing found = {0};
    *placing = found;
    const bool added = database_begin(records, problem) &&
                       find_board(records, &board, level_name, level->title, &id, problem) &&
                       find_best(records, id, &found.previous_best, problem) &&
                       insert_round(records, id, recording, &found.round, problem) &&
                       drop_slowest(records, id, problem);
    if (!database_end(records, added, problem)) {
        return false;
    }
    found.record = found.previous_best == 0 || time_of(recording) < found.previous_best;
    *placing = found;
    return true;
}

#define SELECT_ENTRIES                                                                             \
    "SELECT rounds.id, level, rules_version, dogs, level_name, title, micros, computer, team, "    \
    "date "

static void read_entry(Statement *statement, RoundEntry *entry) {
    entry->round = read_number(statement);
    read_blob(statement, entry->board.level.bytes, sizeof entry->board.level.bytes);
    entry->board.rules_version = (int32_t)read_number(statement);
    entry->board.dogs = (int32_t)read_number(statement);
    read_text(statement, entry->level_name, sizeof entry->level_name);
    read_text(statement, entry->title, sizeof entry->title);
    entry->time = read_number(statement);
    entry->computer = read_number(statement) != 0;
    read_text(statement, entry->team, sizeof entry->team);
    read_text(statement, entry->date.text, sizeof entry->date.text);
    entry->has_replay = os_exists(records_replay_path(statement->records, entry).text);
}

static bool read_entries(Statement *statement, RoundList *list, Problem *problem) {
    Buffer entries = {0};
    while (statement_row(statement)) {
        RoundEntry entry = {0};
        read_entry(statement, &entry);
        buffer_append(&entries, &entry, sizeof entry);
    }
    const bool whole = statement_end(statement, problem);
    if (!whole) {
        buffer_release(&entries);
    }
    *list = (RoundList){(RoundEntry *)entries.data, (int32_t)(entries.size / sizeof(RoundEntry))};
    return whole;
}

bool records_list_bests(Records *records, int32_t skip, int32_t most, RoundList *list,
                        Problem *problem) {
    Statement statement = statement_begin(
        records, SELECT_ENTRIES
        "FROM (SELECT id FROM boards WHERE rules_version = ? "
        "      ORDER BY level_name, dogs, id DESC LIMIT ? OFFSET ?) AS page "
        "JOIN boards USING (id) JOIN rounds ON rounds.id = "
        "  (SELECT id FROM rounds WHERE board = page.id ORDER BY micros, id LIMIT 1) "
        "ORDER BY level_name, dogs, page.id DESC");
    bind_number(&statement, RULES_VERSION);
    bind_number(&statement, most);
    bind_number(&statement, skip);
    return read_entries(&statement, list, problem);
}

bool records_list_times(Records *records, const Board *board, int32_t most, RoundList *list,
                        Problem *problem) {
    Statement statement = statement_begin(records, SELECT_ENTRIES
                                          "FROM boards JOIN rounds ON board = boards.id "
                                          "WHERE level = ? AND rules_version = ? AND dogs = ? "
                                          "ORDER BY micros, rounds.id LIMIT ?");
    bind_board(&statement, board);
    bind_number(&statement, most);
    return read_entries(&statement, list, problem);
}
