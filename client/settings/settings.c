#include "settings/settings.h"

#include <ctype.h>
#include <stdlib.h>
#include <time.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/worker.h"
#include "protocol/address.h"
#include "settings/settings_file.h"

struct Settings {
    Path folder;
    Worker *worker;
    Preferences preferences;
    json_t *saved; // the preferences, as they last were
    json_t *root;  // the file as it was opened, with this run's changes
    Problem trouble, told;
};

typedef struct {
    Job job;
    Settings *settings;
    json_t *changes, *usual;
    Problem trouble;
} Amendment;

Settings *settings_open(const char *folder) {
    Settings *settings = allocate(1, sizeof *settings);
    settings->folder = path_format("%s", folder);
    settings->worker = worker_create();
    settings->root = settings_file_read(folder, &settings->trouble);
    // A newer version may allow what this one does not.
    const bool newer =
        json_number_value(settings_member(settings->root, "version")) > SETTINGS_VERSION;
    Problem flaw;
    if (!preferences_read(settings->root, &settings->preferences, &flaw) && !newer) {
        problem_set(&settings->trouble, "%s: %s, so its usual value is used",
                    settings_path(folder).text, flaw.text);
    }
    settings->saved = preferences_json(&settings->preferences);
    return settings;
}

void settings_close(Settings *settings) {
    worker_destroy(settings->worker);
    json_decref(settings->saved);
    json_decref(settings->root);
    free(settings);
}

static void write_amendment(Job *job) {
    Amendment *amendment = (Amendment *)job;
    settings_file_amend(amendment->settings->folder.text, amendment->changes, amendment->usual,
                        &amendment->trouble);
}

static void finish_amendment(Job *job) {
    Amendment *amendment = (Amendment *)job;
    if (amendment->trouble.text[0] != '\0') {
        amendment->settings->trouble = amendment->trouble;
    }
    json_decref(amendment->changes);
    json_decref(amendment->usual);
    free(amendment);
}

// Takes over `changes`.
static void amend(Settings *settings, json_t *changes) {
    settings_merge(settings->root, changes);
    Amendment *amendment = allocate(1, sizeof *amendment);
    *amendment = (Amendment){{.work = write_amendment, .finish = finish_amendment},
                             settings,
                             changes,
                             .usual = json_deep_copy(settings->saved)};
    worker_give(settings->worker, &amendment->job);
}

Preferences *settings_preferences(Settings *settings) {
    return &settings->preferences;
}

void settings_save(Settings *settings) {
    json_t *now = preferences_json(&settings->preferences);
    json_t *changes = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(now, key, value) {
        if (!json_equal(value, json_object_get(settings->saved, key))) {
            json_object_set_new(changes, key, json_deep_copy(value));
        }
    }
    json_decref(settings->saved);
    settings->saved = now;
    if (json_object_size(changes) > 0) {
        amend(settings, changes);
    } else {
        json_decref(changes);
    }
}

bool settings_take_trouble(Settings *settings, Problem *trouble) {
    worker_collect(settings->worker);
    const bool news = strcmp(settings->trouble.text, settings->told.text) != 0;
    if (news) {
        *trouble = settings->told = settings->trouble;
    }
    return news;
}

static const char *text_in(json_t *object, const char *key) {
    const char *text = json_string_value(settings_member(object, key));
    return text != NULL ? text : "";
}

static int64_t number_in(json_t *object, const char *key) {
    return (int64_t)SDL_clamp(json_number_value(settings_member(object, key)), 0, 1e15);
}

// One spelling for each server.
static InviteText server_name(const char *place) {
    char host[PLACE_CAPACITY] = "";
    uint16_t port = DEFAULT_PORT;
    Problem ignored;
    address_split(place, host, sizeof host, &port, &ignored);
    InviteText name;
    TEXT_COPY(name.text, port == DEFAULT_PORT ? host : path_format("%s:%d", host, port).text);
    for (char *letter = name.text; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return name;
}

static Fingerprint fingerprint_in(json_t *server) {
    Fingerprint fingerprint;
    TEXT_COPY(fingerprint.text, text_in(server, "fingerprint"));
    for (char *letter = fingerprint.text; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return fingerprint;
}

void settings_note_server(Settings *settings, const char *place, Fingerprint fingerprint) {
    // Later than every other, even within one second or after the clock has been put back.
    int64_t visited = time(NULL);
    const char *name = NULL;
    json_t *server = NULL;
    json_t *servers = settings_member(settings->root, "servers");
    json_object_foreach(servers, name, server) {
        visited = max64(visited, number_in(server, "visited") + 1);
    }
    const InviteText own_name = server_name(place);
    json_t *known = settings_member(servers, own_name.text);
    json_t *entry = json_is_object(known) ? json_deep_copy(known) : json_object();
    json_t *news =
        json_pack("{ss sI}", "fingerprint", fingerprint.text, "visited", (json_int_t)visited);
    settings_merge(entry, news);
    json_decref(news);
    amend(settings, json_pack("{s{so}}", "servers", own_name.text, entry));
}

Fingerprint settings_fingerprint(const Settings *settings, const char *place) {
    return fingerprint_in(
        settings_member(settings_member(settings->root, "servers"), server_name(place).text));
}

int32_t settings_recent_servers(const Settings *settings, Invite *servers, int32_t most) {
    json_t *left = json_copy(settings_member(settings->root, "servers"));
    int32_t count = 0;
    for (; count < most && json_object_size(left) > 0; count++) {
        const char *latest = json_object_iter_key(json_object_iter(left));
        const char *name = NULL;
        json_t *server = NULL;
        json_object_foreach(left, name, server) {
            if (number_in(server, "visited") >
                number_in(json_object_get(left, latest), "visited")) {
                latest = name;
            }
        }
        servers[count] = (Invite){.fingerprint = fingerprint_in(json_object_get(left, latest))};
        TEXT_COPY(servers[count].place, latest);
        json_object_del(left, latest);
    }
    json_decref(left);
    return count;
}
