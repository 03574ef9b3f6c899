#include "settings/bests.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/worker.h"
#include "level/level_file.h"

struct Bests {
    Path folder;
    Worker *worker;
    PersonalBest levels[MAX_LISTED_LEVELS]; // in the order of level_shipped_name
    Problem trouble;
    bool told;
};

// Stores a win, if it has one, and reads every level's best, which another copy may have bettered.
typedef struct {
    Job job;
    Bests *bests;
    const char *level_name;
    PersonalBest win;
    PersonalBest levels[MAX_LISTED_LEVELS];
    Problem trouble;
} Errand;

// -1 if it is not shipped.
static int32_t index_of(const char *level_name) {
    const char *shipped = level_shipped_as(level_name);
    for (int32_t i = 0; shipped != NULL; i++) {
        if (strcmp(level_shipped_name((size_t)i), shipped) == 0) {
            return i;
        }
    }
    return -1;
}

static void improve(PersonalBest *best, PersonalBest win) {
    if (win.time > 0 && (best->time == 0 || win.time < best->time)) {
        best->time = win.time;
    }
    best->medal = win.medal > best->medal ? win.medal : best->medal;
}

static void run_errand(Job *job) {
    Errand *errand = (Errand *)job;
    const char *folder = errand->bests->folder.text;
    if (errand->level_name == NULL && !records_exist(folder)) {
        return;
    }
    Records *records = records_open(folder, &errand->trouble);
    bool going = records != NULL &&
                 (errand->level_name == NULL ||
                  records_note_win(records, errand->level_name, errand->win, &errand->trouble));
    for (size_t i = 0; going && level_shipped_name(i) != NULL; i++) {
        going = records_personal_best(records, level_shipped_name(i), &errand->levels[i],
                                      &errand->trouble);
    }
    records_close(records);
}

static void finish_errand(Job *job) {
    Errand *errand = (Errand *)job;
    for (size_t i = 0; i < MAX_LISTED_LEVELS; i++) {
        improve(&errand->bests->levels[i], errand->levels[i]);
    }
    if (errand->trouble.text[0] != '\0') {
        errand->bests->trouble = errand->trouble;
    }
    free(errand);
}

static void send_errand(Bests *bests, const char *level_name, PersonalBest win) {
    Errand *errand = allocate(1, sizeof *errand);
    *errand =
        (Errand){{.work = run_errand, .finish = finish_errand}, bests, level_name, .win = win};
    worker_give(bests->worker, &errand->job);
}

Bests *bests_open(const char *folder) {
    Bests *bests = allocate(1, sizeof *bests);
    bests->folder = path_format("%s", folder);
    bests->worker = worker_create();
    send_errand(bests, NULL, (PersonalBest){0});
    return bests;
}

void bests_close(Bests *bests) {
    worker_destroy(bests->worker);
    free(bests);
}

bool bests_update(Bests *bests) {
    const int before = worker_load(bests->worker);
    worker_collect(bests->worker);
    return worker_load(bests->worker) != before;
}

void bests_note_win(Bests *bests, const char *level_name, PersonalBest win) {
    const int32_t index = index_of(level_name);
    if (index >= 0) {
        improve(&bests->levels[index], win);
        send_errand(bests, level_shipped_name((size_t)index), win);
    }
}

PersonalBest bests_on(const Bests *bests, const char *level_name) {
    const int32_t index = index_of(level_name);
    return index >= 0 ? bests->levels[index] : (PersonalBest){0};
}

bool bests_take_trouble(Bests *bests, Problem *trouble) {
    const bool news = !bests->told && bests->trouble.text[0] != '\0';
    if (news) {
        *trouble = bests->trouble;
        bests->told = true;
    }
    return news;
}
