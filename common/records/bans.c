#include <string.h>

#include "base/text.h"
#include "records/statement.h"

static void bind_who(Statement *statement, const Ban *ban) {
    bind_number(statement, ban->kind);
    if (ban->kind == BAN_IDENTITY) {
        bind_blob(statement, ban->key, sizeof ban->key);
    } else {
        bind_blob(statement, &ban->host, sizeof ban->host);
    }
}

static bool insert_ban(Records *records, const Ban *ban, Problem *problem) {
    char name[NAME_CAPACITY];
    TEXT_COPY(name, ban->name);
    const Timestamp now = os_timestamp();
    Statement statement = statement_begin(
        records,
        "INSERT INTO bans VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name");
    bind_who(&statement, ban);
    bind_text(&statement, name);
    bind_text(&statement, now.text);
    return statement_end(&statement, problem);
}

bool records_ban(Records *records, const Ban *ban, Problem *problem) {
    const bool banned = database_begin(records, problem) && insert_ban(records, ban, problem);
    return database_end(records, banned, problem);
}

static bool delete_ban(Records *records, const Ban *ban, int64_t *found, Problem *problem) {
    Statement statement =
        statement_begin(records, "DELETE FROM bans WHERE kind = ? AND who = ? RETURNING 1");
    bind_who(&statement, ban);
    return statement_end_with_number(&statement, found, problem);
}

bool records_unban(Records *records, const Ban *ban, bool *lifted, Problem *problem) {
    int64_t found = 0;
    const bool deleted =
        database_begin(records, problem) && delete_ban(records, ban, &found, problem);
    const bool done = database_end(records, deleted, problem);
    *lifted = done && found != 0;
    return done;
}

static Ban read_ban(Statement *statement) {
    Ban ban = {.kind = read_number(statement) == BAN_IDENTITY ? BAN_IDENTITY : BAN_ADDRESS};
    if (ban.kind == BAN_IDENTITY) {
        read_blob(statement, ban.key, sizeof ban.key);
    } else {
        read_blob(statement, &ban.host, sizeof ban.host);
    }
    read_text(statement, ban.name, sizeof ban.name);
    read_text(statement, ban.date.text, sizeof ban.date.text);
    return ban;
}

bool records_list_bans(Records *records, BanList *list, Problem *problem) {
    Statement statement =
        statement_begin(records, "SELECT kind, who, name, date FROM bans ORDER BY rowid");
    Buffer bans = {0};
    while (statement_row(&statement)) {
        const Ban ban = read_ban(&statement);
        buffer_append(&bans, &ban, sizeof ban);
    }
    const bool whole = statement_end(&statement, problem);
    if (!whole) {
        buffer_release(&bans);
    }
    *list = (BanList){(Ban *)bans.data, (int32_t)(bans.size / sizeof(Ban))};
    return whole;
}

bool ban_list_bars(const BanList *list, const uint8_t key[PUBLIC_KEY_SIZE], uint32_t host) {
    for (int32_t i = 0; i < list->count; i++) {
        const Ban *ban = &list->bans[i];
        if (ban->kind == BAN_IDENTITY ? memcmp(ban->key, key, PUBLIC_KEY_SIZE) == 0
                                      : ban->host == host) {
            return true;
        }
    }
    return false;
}
