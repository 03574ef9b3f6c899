#include "server/library.h"

#include <stdlib.h>
#include <strings.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/level_file.h"
#include "server/log.h"

// The worker has a copy of the stock, whose venues it only tells from NULL.
typedef struct {
    Job job;
    Library *library;
    Shelves known, found;
    char wanted[LEVEL_NAME_CAPACITY]; // empty to list them all
    Venue *venue;
    Problem problem;
    LevelLoaded loaded;
    LevelsListed listed;
    void *context;
    uint64_t ticket;
} Errand;

static Shelf *find_shelf(Shelves *shelves, const char *name) {
    for (int32_t i = 0; i < shelves->count; i++) {
        if (strcasecmp(shelves->shelves[i].listing.name, name) == 0) {
            return &shelves->shelves[i];
        }
    }
    return NULL;
}

static void add_shelf(Errand *errand, const char *name, bool shipped, int64_t stamp) {
    const Shelf *known = find_shelf(&errand->known, name);
    Shelf shelf = {.shipped = shipped, .stamp = stamp};
    TEXT_COPY(shelf.listing.name, name);
    if (strcmp(shelf.listing.name, name) != 0 || errand->found.count == MAX_LISTED_LEVELS) {
        log_line(
            errand->library->log,
            "skipped the map %s: a server offers %d levels, with plain names of up to %d bytes",
            shelf.listing.name, MAX_LISTED_LEVELS, LEVEL_NAME_CAPACITY - 1);
        return;
    }
    errand->found.shelves[errand->found.count++] =
        known != NULL && known->stamp == stamp ? *known : shelf;
}

static void add_file(void *context, const char *name) {
    Errand *errand = context;
    const char *ending = strrchr(name, '.');
    const bool is_map = ending != NULL && name[0] != '.' &&
                        (strcasecmp(ending, ".tmj") == 0 || strcasecmp(ending, ".json") == 0 ||
                         strcasecmp(ending, ".tmx") == 0);
    const int64_t stamp =
        is_map ? os_file_stamp(path_format("%s/%s", errand->library->folder.text, name).text) : 0;
    if (stamp != 0) {
        add_shelf(errand, name, false, stamp);
    }
}

static Path shelf_path(const Library *library, const Shelf *shelf) {
    return shelf->shipped ? path_format("%s", shelf->listing.name)
                          : path_format("%s/%s", library->folder.text, shelf->listing.name);
}

static Venue *read_shelf(const Library *library, Shelf *shelf, Problem *problem) {
    LevelListing *listing = &shelf->listing;
    const Path path = shelf_path(library, shelf);
    Level level;
    Venue *venue =
        level_load(path.text, &level, problem) ? venue_create(path.text, &level, 0, problem) : NULL;
    if (venue == NULL && !shelf->broken) {
        log_line(library->log, "skipped a map: %s", problem->text);
    }
    shelf->broken = venue == NULL;
    TEXT_COPY(listing->title, level.title);
    listing->rules = (int32_t)level.rules;
    listing->sheep = level.sheep_count;
    listing->dogs = level.intended_dogs;
    level_release(&level);
    return venue;
}

// "hill" finds hill.tmj too.
static Shelf *find_wanted(Shelves *shelves, const char *name) {
    Shelf *shelf = find_shelf(shelves, name);
    shelf = shelf != NULL ? shelf : find_shelf(shelves, path_format("%s.tmj", name).text);
    return shelf != NULL ? shelf : find_shelf(shelves, path_format("%s.json", name).text);
}

static void find_levels(Errand *errand) {
    for (size_t i = 0; level_shipped_name(i) != NULL; i++) {
        add_shelf(errand, level_shipped_name(i), true, 0);
    }
    if (errand->library->folder.text[0] != '\0') {
        os_list_folder(errand->library->folder.text, add_file, errand);
    }
}

Path library_locate(const Path *folder, const char *name_or_path) {
    const Path as_given = path_format("%s", name_or_path);
    if (level_shipped_as(name_or_path) != NULL || os_file_stamp(name_or_path) != 0) {
        return as_given;
    }
    Library library = {.folder = *folder};
    Errand *errand = allocate(1, sizeof *errand);
    errand->library = &library;
    find_levels(errand);
    const Shelf *shelf = find_wanted(&errand->found, name_or_path);
    const Path path = shelf != NULL ? shelf_path(&library, shelf) : as_given;
    free(errand);
    return path;
}

static void run_errand(Job *job) {
    Errand *errand = (Errand *)job;
    if (errand->library->closing) {
        problem_set(&errand->problem, "The server is stopping.");
        return;
    }
    find_levels(errand);
    for (int32_t i = 0; errand->listed != NULL && i < errand->found.count; i++) {
        Shelf *shelf = &errand->found.shelves[i];
        if (shelf->broken || shelf->listing.sheep == 0) {
            venue_let_go(read_shelf(errand->library, shelf, &errand->problem));
        }
    }
    Shelf *wanted = errand->loaded != NULL ? find_wanted(&errand->found, errand->wanted) : NULL;
    if (wanted != NULL) {
        errand->venue = read_shelf(errand->library, wanted, &errand->problem);
    }
    // Players are not told the host's paths: the log has the cause.
    problem_set(&errand->problem,
                wanted != NULL ? "The map \"%s\" is broken. The server's log says how."
                               : "The server has no level called \"%s\".",
                errand->wanted);
}

// Takes the new stock, keeping the venues of the files that have not changed.
static void restock(Library *library, Shelves *found) {
    for (Shelf *shelf = found->shelves; shelf < found->shelves + found->count; shelf++) {
        Shelf *old = find_shelf(&library->stock, shelf->listing.name);
        shelf->venue = NULL;
        if (old != NULL && old->stamp == shelf->stamp) {
            *shelf = shelf->broken || shelf->listing.sheep > 0 ? *shelf : *old;
            shelf->venue = old->venue;
            old->venue = NULL;
        }
    }
    for (int32_t i = 0; i < library->stock.count; i++) {
        venue_let_go(library->stock.shelves[i].venue);
    }
    library->stock = *found;
}

static void finish_errand(Job *job) {
    Errand *errand = (Errand *)job;
    restock(errand->library, &errand->found);
    Shelf *shelf =
        errand->venue != NULL ? find_wanted(&errand->library->stock, errand->wanted) : NULL;
    if (shelf != NULL && shelf->venue == NULL) {
        shelf->venue = venue_hold(errand->venue);
    }
    // The default level may be a map from outside the folder.
    Venue *standard = errand->library->standard;
    const bool is_standard = find_wanted(&errand->library->stock, errand->wanted) == NULL &&
                             strcasecmp(errand->wanted, standard->name) == 0;
    Venue *venue = shelf != NULL ? shelf->venue : NULL;
    if (errand->loaded != NULL) {
        errand->loaded(errand->context, errand->ticket, is_standard ? standard : venue,
                       &errand->problem);
    } else {
        errand->listed(errand->context, errand->ticket);
    }
    venue_let_go(errand->venue);
    free(errand);
}

static Errand *new_errand(Library *library, void *context, uint64_t ticket) {
    Errand *errand = allocate(1, sizeof *errand);
    errand->job = (Job){.work = run_errand, .finish = finish_errand};
    errand->library = library;
    errand->known = library->stock;
    errand->context = context;
    errand->ticket = ticket;
    return errand;
}

void library_load(Library *library, const char *name, LevelLoaded loaded, void *context,
                  uint64_t ticket) {
    const Shelf *shelf = find_shelf(&library->stock, name);
    if (name[0] == '\0' ||
        (level_shipped_as(name) != NULL && strcasecmp(name, library->standard->name) == 0)) {
        loaded(context, ticket, library->standard, NULL);
    } else if (shelf != NULL && shelf->shipped && shelf->venue != NULL) {
        loaded(context, ticket, shelf->venue, NULL);
    } else {
        Errand *errand = new_errand(library, context, ticket);
        errand->loaded = loaded;
        TEXT_COPY(errand->wanted, name);
        worker_give(library->worker, &errand->job);
    }
}

void library_list(Library *library, LevelsListed listed, void *context, uint64_t ticket) {
    Errand *errand = new_errand(library, context, ticket);
    errand->listed = listed;
    worker_give(library->worker, &errand->job);
}

const char *library_next_name(const char *name) {
    const char *next = level_after(name);
    return next != NULL ? next : name;
}

void library_tidy(Library *library) {
    for (int32_t i = 0; i < library->stock.count; i++) {
        Shelf *shelf = &library->stock.shelves[i];
        if (shelf->venue != NULL && shelf->venue->holders == 1) {
            venue_let_go(shelf->venue);
            shelf->venue = NULL;
        }
    }
}

void library_release(Library *library) {
    restock(library, &(Shelves){0});
    venue_let_go(library->standard);
    library->standard = NULL;
}
