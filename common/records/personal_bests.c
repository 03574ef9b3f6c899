#include "records/statement.h"

static bool keep_better(Records *records, const char *level_name, PersonalBest win,
                        Problem *problem) {
    Statement statement = statement_begin(
        records, "INSERT INTO personal_bests VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET "
                 "micros = min(micros, excluded.micros), medal = max(medal, excluded.medal)");
    bind_text(&statement, level_name);
    bind_number(&statement, win.time);
    bind_number(&statement, win.medal);
    return statement_end(&statement, problem);
}

bool records_note_win(Records *records, const char *level_name, PersonalBest win,
                      Problem *problem) {
    const bool noted =
        database_begin(records, problem) && keep_better(records, level_name, win, problem);
    return database_end(records, noted, problem);
}

bool records_personal_best(Records *records, const char *level_name, PersonalBest *best,
                           Problem *problem) {
    Statement statement =
        statement_begin(records, "SELECT micros, medal FROM personal_bests WHERE level_name = ?");
    bind_text(&statement, level_name);
    *best = (PersonalBest){0};
    if (statement_row(&statement)) {
        best->time = read_number(&statement);
        best->medal = (Medal)clamp64(read_number(&statement), MEDAL_NONE, MEDAL_GOLD);
    }
    return statement_end(&statement, problem);
}
