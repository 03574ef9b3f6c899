#include "settings/preferences.h"

#include "base/text.h"
#include "settings/settings_file.h"

static const char *const SCHEME_NAMES[SCHEME_COUNT] = {"keys", "second_keys", "gamepad"};
static const char *const ACTION_NAMES[ACTION_COUNT] = {
    "right", "down", "left", "up", "bark", "sprint", "creep", "here", "partner", "chat"};

typedef struct {
    json_t *root;
    Problem *problem;
    bool sound;
} Reading;

static void read_text(Reading *reading, const char *key, char *text, size_t capacity) {
    const json_t *value = settings_member(reading->root, key);
    if (json_is_string(value)) {
        text_clean(text, capacity, json_string_value(value), json_string_length(value));
    } else if (value != NULL) {
        reading->sound = FAIL(reading->problem, "\"%s\" should be text in quotes", key);
    }
}

static void read_number(Reading *reading, const char *key, int32_t most, int32_t *number) {
    const json_t *value = settings_member(reading->root, key);
    const double given = json_number_value(value);
    if (json_is_number(value) && given >= 0 && given <= most && given == (int32_t)given) {
        *number = (int32_t)given;
    } else if (value != NULL) {
        reading->sound =
            FAIL(reading->problem, "\"%s\" should be a whole number from 0 to %d", key, most);
    }
}

static void read_flag(Reading *reading, const char *key, bool *flag) {
    const json_t *value = settings_member(reading->root, key);
    if (json_is_boolean(value)) {
        *flag = json_is_true(value);
    } else if (value != NULL) {
        reading->sound = FAIL(reading->problem, "\"%s\" should be true or false", key);
    }
}

static void read_scheme(Reading *reading, Scheme scheme, Bindings *bindings) {
    json_t *controls = settings_member(reading->root, SCHEME_NAMES[scheme]);
    if (controls != NULL && !json_is_object(controls)) {
        reading->sound = FAIL(reading->problem, "\"%s\" should list actions between { and }",
                              SCHEME_NAMES[scheme]);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const json_t *value = settings_member(controls, ACTION_NAMES[action]);
        KeyLabel name = {""};
        if (json_is_string(value)) {
            TEXT_COPY(name.text, json_string_value(value));
        }
        Control control;
        if (control_parse(scheme, name.text, &control)) {
            binding_set(bindings, scheme, action, control);
        } else if (value != NULL) {
            reading->sound = FAIL(reading->problem, "\"%s\" in \"%s\" cannot be bound to \"%s\"",
                                  ACTION_NAMES[action], SCHEME_NAMES[scheme], name.text);
        }
    }
}

bool preferences_read(json_t *root, Preferences *preferences, Problem *problem) {
    *preferences = (Preferences){.music = FULL_VOLUME,
                                 .effects = FULL_VOLUME,
                                 .rumble = true,
                                 .bindings = *bindings_usual()};
    Reading reading = {root, problem, true};
    read_text(&reading, "name", preferences->name, sizeof preferences->name);
    read_number(&reading, "coat", COATS - 1, &preferences->coat);
    read_number(&reading, "music", FULL_VOLUME, &preferences->music);
    read_number(&reading, "effects", FULL_VOLUME, &preferences->effects);
    read_flag(&reading, "full_screen", &preferences->full_screen);
    read_flag(&reading, "rumble", &preferences->rumble);
    read_flag(&reading, "reduced_motion", &preferences->reduced_motion);
    read_text(&reading, "last_level", preferences->last_level, sizeof preferences->last_level);
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        read_scheme(&reading, scheme, &preferences->bindings);
    }
    return reading.sound;
}

json_t *preferences_json(const Preferences *preferences) {
    json_t *root = json_pack("{ss si si si sb sb sb ss*}", "name", preferences->name, "coat",
                             preferences->coat, "music", preferences->music, "effects",
                             preferences->effects, "full_screen", preferences->full_screen,
                             "rumble", preferences->rumble, "reduced_motion",
                             preferences->reduced_motion, "last_level", preferences->last_level);
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        json_t *controls = json_object();
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const KeyLabel name = control_name(preferences->bindings.controls[scheme][action]);
            json_object_set_new(controls, ACTION_NAMES[action], json_string(name.text));
        }
        json_object_set_new(root, SCHEME_NAMES[scheme], controls);
    }
    return root;
}
