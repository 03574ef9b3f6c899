#include "settings/settings_file.h"

#include <stdlib.h>
#include <strings.h>

#include "base/draft.h"
#include "base/files.h"

enum { LONGEST_FILE = 4 << 20 };

Path settings_path(const char *folder) {
    return path_format("%s/settings.json", folder);
}

// How `object` spells a key; `key` itself if it has none such.
static const char *spelling(json_t *object, const char *key) {
    for (void *at = json_object_iter(object); at != NULL && json_object_get(object, key) == NULL;
         at = json_object_iter_next(object, at)) {
        if (strcasecmp(json_object_iter_key(at), key) == 0) {
            return json_object_iter_key(at);
        }
    }
    return key;
}

json_t *settings_member(json_t *object, const char *key) {
    return json_object_get(object, spelling(object, key));
}

void settings_merge(json_t *object, json_t *changes) {
    const char *key = NULL;
    json_t *change = NULL;
    json_object_foreach(changes, key, change) {
        json_t *there = settings_member(object, key);
        if (json_is_object(there) && json_is_object(change)) {
            const char *inner = NULL;
            json_t *value = NULL;
            json_object_foreach(change, inner, value) {
                json_object_set_new(there, spelling(there, inner), json_deep_copy(value));
            }
        } else {
            json_object_set_new(object, spelling(object, key), json_deep_copy(change));
        }
    }
}

static bool set_aside(const char *path, const json_error_t *error, Problem *trouble) {
    Path aside = path_format("%s.damaged", path);
    for (int number = 2; os_exists(aside.text); number++) {
        aside = path_format("%s.damaged-%d", path, number);
    }
    const char *cause = json_error_code(error) == json_error_invalid_utf8
                            ? "it is not saved as UTF-8"
                            : error->text;
    if (rename(path, aside.text) != 0) {
        return FAIL(trouble, "%s is damaged (line %d: %s) and cannot be moved, so nothing is saved",
                    path, error->line, cause);
    }
    problem_set(trouble, "%s was damaged (line %d: %s). It is kept as %s, and a new one begun",
                path, error->line, cause, path_name(aside.text));
    return true;
}

// NULL if there is a file that must not be replaced.
static json_t *load(const char *path, Problem *trouble) {
    if (!os_exists(path)) {
        return json_object();
    }
    size_t length = 0;
    char *text = file_read_text(path, LONGEST_FILE, &length, trouble);
    if (text == NULL) {
        problem_locate(trouble, "%s", path);
        return NULL;
    }
    json_error_t error = {0};
    json_t *root = json_loadb(text, length, 0, &error);
    free(text);
    if (json_is_object(root)) {
        return root;
    }
    if (root != NULL) {
        error = (json_error_t){.line = 1, .text = "it should begin with {"};
    }
    json_decref(root);
    return set_aside(path, &error, trouble) ? json_object() : NULL;
}

json_t *settings_file_read(const char *folder, Problem *trouble) {
    json_t *root = load(settings_path(folder).text, trouble);
    return root != NULL ? root : json_object();
}

static bool store(const char *path, const json_t *root, Problem *problem) {
    Draft draft;
    if (!draft_open(&draft, path, problem)) {
        return false;
    }
    if (json_dumpf(root, draft.file, JSON_INDENT(2)) != 0 || fputc('\n', draft.file) == EOF) {
        draft_refused(problem);
        draft_discard(&draft);
        return false;
    }
    return draft_commit(&draft, problem);
}

void settings_file_amend(const char *folder, json_t *changes, json_t *usual, Problem *trouble) {
    if (!os_make_folder(folder, trouble)) {
        return;
    }
    const Path path = settings_path(folder);
    const int lock = os_lock_folder(folder);
    json_t *found = load(path.text, trouble);
    if (found != NULL) {
        json_t *root = json_pack("{si}", "version", SETTINGS_VERSION);
        settings_merge(root, usual);
        settings_merge(root, found);
        settings_merge(root, changes);
        if (!store(path.text, root, trouble)) {
            problem_locate(trouble, "%s", path.text);
        }
        json_decref(root);
        json_decref(found);
    }
    os_unlock(lock);
}
