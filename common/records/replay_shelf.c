// The folder of replays, and keeping it within its budget.
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "records/statement.h"

// A small replay counts as this much, which bounds how many files there are.
enum { LEAST_COST = 64 << 10 };

typedef struct {
    char name[64];
    int64_t round, cost, modified;
    bool standing; // its round is still a record
} Shelved;

static Path shelf_path(const Records *records) {
    return path_format("%s/replays", records->folder.text);
}

// The date keeps a new database's rounds from being taken for an old one's.
static Path replay_name(int64_t round, const Timestamp *date) {
    char digits[sizeof date->text] = {0};
    size_t count = 0;
    for (const char *c = date->text; *c != '\0'; c++) {
        if (isdigit((unsigned char)*c)) {
            digits[count++] = *c;
        }
    }
    return path_format("round-%" PRId64 "-%s" REPLAY_SUFFIX, round, digits);
}

Path records_replay_path(const Records *records, const RoundEntry *entry) {
    return path_format("%s/%s", shelf_path(records).text,
                       replay_name(entry->round, &entry->date).text);
}

// The name is empty if there is no such round.
static bool look_up(Records *records, int64_t round, Path *name, bool *standing, Problem *problem) {
    Statement statement = statement_begin(
        records, "SELECT date, id = (SELECT id FROM rounds WHERE board = this.board "
                 "ORDER BY micros, id LIMIT 1) FROM rounds AS this WHERE id = ?");
    bind_number(&statement, round);
    name->text[0] = '\0';
    *standing = false;
    if (statement_row(&statement)) {
        Timestamp date;
        read_text(&statement, date.text, sizeof date.text);
        *name = replay_name(round, &date);
        *standing = read_number(&statement) != 0;
    }
    return statement_end(&statement, problem);
}

typedef struct {
    const Path *shelf;
    Buffer items;
} Listing;

// Only names that this file makes are listed, with any drafts of them that a crash left behind.
static bool is_ours(const char *name) {
    int matched = 0;
    sscanf(name, "round-%*[0-9]-%*[0-9]" REPLAY_SUFFIX "%n.%*[0-9a-f].part%n", &matched, &matched);
    return matched > 0 && name[matched] == '\0';
}

static void list_file(void *context, const char *name) {
    Listing *listing = context;
    Shelved item = {0};
    struct stat facts;
    if (is_ours(name) && strlen(name) < sizeof item.name &&
        stat(path_format("%s/%s", listing->shelf->text, name).text, &facts) == 0) {
        memcpy(item.name, name, strlen(name) + 1);
        item.round = strtoll(item.name + strlen("round-"), NULL, 10);
        item.cost = max64(facts.st_size, LEAST_COST);
        item.modified = facts.st_mtime;
        buffer_append(&listing->items, &item, sizeof item);
    }
}

static Buffer list_shelf(const Path *shelf) {
    Listing listing = {.shelf = shelf};
    os_list_folder(shelf->text, list_file, &listing);
    return listing.items;
}

static int first_to_go(const void *left, const void *right) {
    const Shelved *a = left;
    const Shelved *b = right;
    if (a->standing != b->standing) {
        return a->standing - b->standing;
    }
    if (a->modified != b->modified) {
        return a->modified < b->modified ? -1 : 1;
    }
    return (a->round > b->round) - (a->round < b->round);
}

static bool thin_out(Records *records, Shelved *items, size_t count, int64_t budget,
                     Problem *problem) {
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += items[i].cost;
    }
    if (count == 0 || total <= budget) {
        return true;
    }
    for (Shelved *item = items; item < items + count; item++) {
        Path name;
        if (!look_up(records, item->round, &name, &item->standing, problem)) {
            return false;
        }
        // One that could never fit goes at once, rather than after all the others.
        item->standing &= strcmp(name.text, item->name) == 0 && item->cost <= budget;
    }
    qsort(items, count, sizeof *items, first_to_go);
    const Path shelf = shelf_path(records);
    for (size_t i = 0; i < count && total > budget; i++) {
        remove(path_format("%s/%s", shelf.text, items[i].name).text);
        total -= items[i].cost;
    }
    return true;
}

bool records_keep_replay(Records *records, int64_t round, const Level *level,
                         const Recording *recording, int64_t budget, const atomic_bool *cancel,
                         Problem *problem) {
    const Path shelf = shelf_path(records);
    Path name;
    bool standing = false;
    if (!look_up(records, round, &name, &standing, problem) ||
        !(name.text[0] != '\0' || FAIL(problem, "there is no round %" PRId64, round)) ||
        !os_make_folder(shelf.text, problem) ||
        !replay_write(path_format("%s/%s", shelf.text, name.text).text, level, recording, cancel,
                      problem)) {
        return false;
    }
    Buffer list = list_shelf(&shelf);
    const bool thinned =
        thin_out(records, (Shelved *)list.data, list.size / sizeof(Shelved), budget, problem);
    buffer_release(&list);
    return thinned;
}
