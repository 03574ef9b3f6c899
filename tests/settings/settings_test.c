// settings.json through restarts, editors, damage, later versions and a second copy of the game.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "settings/settings.h"
#include "settings/settings_file.h"
#include "support/check.h"
#include "support/scratch.h"

static const Fingerprint FARM = {"0123456789ABCDEFGHJKMNPQRS"};
static const Fingerprint CROFT = {"ZYXWVTSRQPNMKJHGFEDCBA9876"};

static int make_folder(void **state) {
    const Path folder = scratch_make();
    *state = duplicate(&folder, 1, sizeof folder);
    return 0;
}

static int remove_folder(void **state) {
    scratch_remove(*state);
    free(*state);
    return 0;
}

static char *read_file(Path path) {
    char *text = file_read_text(path.text, 1 << 20, &(size_t){0}, &(Problem){""});
    assert_non_null(text);
    return text;
}

static void assert_file_has(Path path, const char *part) {
    char *text = read_file(path);
    assert_contains(text, part);
    free(text);
}

static Settings *open_with(const char *folder, const char *text) {
    scratch_write(settings_path(folder).text, text);
    return settings_open(folder);
}

static void set_music(Settings *settings, int32_t volume) {
    settings_preferences(settings)->music = volume;
    settings_save(settings);
}

static void assert_is_the_sample(Settings *settings, const char *name) {
    const Preferences *chosen = settings_preferences(settings);
    assert_false(settings_take_trouble(settings, &(Problem){""}));
    assert_string_equal(chosen->name, name);
    assert_true(chosen->coat == 5 && chosen->music == 35 && chosen->effects == 80);
    assert_true(chosen->full_screen && !chosen->rumble && chosen->reduced_motion);
    const Bindings *bindings = &chosen->bindings;
    assert_int_equal(bindings->controls[SCHEME_KEYS][ACTION_BARK].code, SDL_SCANCODE_LSHIFT);
    assert_int_equal(bindings->controls[SCHEME_KEYS][ACTION_SPRINT].code, SDL_SCANCODE_SPACE);
    assert_int_equal(bindings->controls[SCHEME_KEYS][ACTION_CREEP].code,
                     SDL_SCANCODE_NONUSBACKSLASH);
    assert_int_equal(bindings->controls[SCHEME_PAD][ACTION_BARK].kind, CONTROL_TRIGGER);
    assert_string_equal(settings_fingerprint(settings, "Farm.Example:7433").text, FARM.text);
    Invite recent[3];
    assert_int_equal(settings_recent_servers(settings, recent, 3), 2);
    assert_string_equal(recent[0].place, "192.0.2.7:7500");
    assert_string_equal(recent[0].fingerprint.text, CROFT.text);
}

static void the_first_version_still_opens(void **state) {
    char *sample = read_file(settings_path("samples/1"));
    Settings *settings = open_with(*state, sample);
    assert_is_the_sample(settings, "Zoë 牧羊");
    assert_string_equal(settings_preferences(settings)->last_level, "meadow");
    settings_close(settings);
    free(sample);
}

static void an_editor_may_change_marks_line_ends_and_case(void **state) {
    char *sample = read_file(settings_path("samples/1"));
    char edited[4096] = "\xEF\xBB\xBF";
    char *end = edited + 3;
    bool quoted = false;
    for (const char *at = sample; *at != '\0'; at++) {
        quoted ^= *at == '"';
        if (*at == '\n') {
            *end++ = '\r';
        }
        *end++ = (char)(quoted ? toupper((unsigned char)*at) : *at);
    }
    Settings *settings = open_with(*state, edited);
    assert_is_the_sample(settings, "ZOë 牧羊");
    set_music(settings, 10);
    settings_close(settings);
    settings = settings_open(*state);
    assert_int_equal(settings_preferences(settings)->music, 10);
    settings_close(settings);
    free(sample);
}

static void choices_outlast_a_restart(void **state) {
    const Path folder = path_format("%s/not yet/made", (const char *)*state);
    Settings *settings = settings_open(folder.text);
    settings_save(settings);
    assert_false(os_exists(folder.text));
    Preferences *chosen = settings_preferences(settings);
    TEXT_COPY(chosen->name, "\"Fly\" \\ 양");
    chosen->rumble = false;
    binding_set(&chosen->bindings, SCHEME_SECOND_KEYS, ACTION_UP,
                (Control){CONTROL_KEY, SDL_SCANCODE_W});
    const Preferences before = *chosen;
    settings_save(settings);
    settings_close(settings);

    settings = settings_open(folder.text);
    chosen = settings_preferences(settings);
    assert_string_equal(chosen->name, before.name);
    assert_false(chosen->rumble);
    assert_memory_equal(&chosen->bindings, &before.bindings, sizeof(Bindings));
    assert_file_has(settings_path(folder.text), "\"version\": 1");
    settings_close(settings);
}

static void a_damaged_file_is_set_aside_each_time(void **state) {
    static const char *const damaged[] = {"{\n\"name\": \"Fl", "[1, 2]", "{\"name\": \"Zo\xEB\"}"};
    static const char *const kept[] = {".damaged", ".damaged-2", ".damaged-3"};
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        Settings *settings = open_with(*state, damaged[i]);
        Problem trouble;
        assert_true(settings_take_trouble(settings, &trouble));
        assert_contains(trouble.text, kept[i]);
        assert_false(settings_take_trouble(settings, &trouble));
        set_music(settings, 20);
        settings_close(settings);
    }
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        assert_file_has(path_format("%s%s", settings_path(*state).text, kept[i]), damaged[i]);
    }
    assert_file_has(settings_path(*state), "\"music\": 20");
}

static void a_bad_value_is_named_and_spoils_nothing_else(void **state) {
    static const struct {
        const char *member, *complaint;
    } cases[] = {
        {"\"music\": 101", "\"music\" should be a whole number from 0 to 100"},
        {"\"coat\": 1e99", "\"coat\" should be"},
        {"\"rumble\": \"no\"", "true or false"},
        {"\"name\": 7", "in quotes"},
        {"\"keys\": {\"bark\": \"Escape\"}", "cannot be bound to \"Escape\""},
        {"\"gamepad\": []", "should list actions"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings *settings =
            open_with(*state, path_format("{%s, \"effects\": 5}", cases[i].member).text);
        Problem trouble;
        assert_true(settings_take_trouble(settings, &trouble));
        assert_contains(trouble.text, cases[i].complaint);
        assert_int_equal(settings_preferences(settings)->music, FULL_VOLUME);
        assert_int_equal(settings_preferences(settings)->effects, 5);
        settings_close(settings);
    }
}

static void a_newer_version_loses_nothing(void **state) {
    Settings *settings = open_with(
        *state, "{\"version\": 9, \"coat\": 40, \"hat\": [\"straw\"], \"keys\": {\"dig\": \"G\"},"
                " \"servers\": {\"farm.example\": {\"nickname\": \"Home\"}}}");
    assert_false(settings_take_trouble(settings, &(Problem){""}));
    binding_set(&settings_preferences(settings)->bindings, SCHEME_KEYS, ACTION_BARK,
                (Control){CONTROL_KEY, SDL_SCANCODE_B});
    settings_save(settings);
    settings_note_server(settings, "farm.example", FARM);
    settings_close(settings);
    static const char *const parts[] = {"\"version\": 9", "\"coat\": 40",    "straw",  "\"dig\"",
                                        "\"Home\"",       "\"bark\": \"B\"", FARM.text};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_file_has(settings_path(*state), parts[i]);
    }
}

static void two_copies_keep_what_each_has_learnt(void **state) {
    enum { EACH = 8 };
    Settings *copies[] = {settings_open(*state), settings_open(*state)};
    set_music(copies[0], 15);
    for (int32_t i = 0; i < 2 * EACH; i++) {
        settings_note_server(copies[i % 2], path_format("192.0.2.%d", i).text, FARM);
    }
    settings_preferences(copies[1])->coat = 3;
    settings_save(copies[1]);
    settings_close(copies[0]);
    settings_close(copies[1]);

    Settings *settings = settings_open(*state);
    Invite recent[2 * EACH + 1];
    assert_int_equal(settings_recent_servers(settings, recent, COUNT_OF(recent)), 2 * EACH);
    assert_int_equal(settings_preferences(settings)->music, 15);
    assert_int_equal(settings_preferences(settings)->coat, 3);
    settings_close(settings);
}

static void a_server_joined_again_comes_first_with_its_new_key(void **state) {
    Settings *settings = settings_open(*state);
    settings_note_server(settings, "farm.example", FARM);
    settings_note_server(settings, "farm.example:7500", FARM);
    settings_note_server(settings, "FARM.example:7433", CROFT);
    Invite recent[3];
    assert_int_equal(settings_recent_servers(settings, recent, 3), 2);
    assert_string_equal(recent[0].place, "farm.example");
    assert_string_equal(recent[0].fingerprint.text, CROFT.text);
    assert_string_equal(settings_fingerprint(settings, "farm.example:7500").text, FARM.text);
    assert_string_equal(settings_fingerprint(settings, "croft.example").text, "");
    settings_close(settings);
}

static void a_folder_that_cannot_be_written_is_reported(void **state) {
    const Path blocked = path_format("%s/a file", (const char *)*state);
    scratch_write(blocked.text, "in the way");
    Settings *settings = settings_open(blocked.text);
    set_music(settings, 30);
    Problem trouble;
    for (int32_t tries = 0; !settings_take_trouble(settings, &trouble); tries++) {
        assert_true(tries < 10000);
        os_sleep(MILLISECOND);
    }
    assert_contains(trouble.text, "a file");
    settings_close(settings);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(the_first_version_still_opens),
        IN_FOLDER(an_editor_may_change_marks_line_ends_and_case),
        IN_FOLDER(choices_outlast_a_restart),
        IN_FOLDER(a_damaged_file_is_set_aside_each_time),
        IN_FOLDER(a_bad_value_is_named_and_spoils_nothing_else),
        IN_FOLDER(a_newer_version_loses_nothing),
        IN_FOLDER(two_copies_keep_what_each_has_learnt),
        IN_FOLDER(a_server_joined_again_comes_first_with_its_new_key),
        IN_FOLDER(a_folder_that_cannot_be_written_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
