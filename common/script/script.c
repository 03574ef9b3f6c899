#include "script/script.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "sim/geometry.h"

#define SPACES " \t"
#define LINE_ENDS "\r\n"
#define BLANKS SPACES LINE_ENDS

// A dash or directions that do not repeat or oppose each other, and any buttons.
static bool parse_word(const char *word, size_t length, DogInput *input, Problem *problem) {
    static const char directions[] = "RDLU"; // in the order of Facing
    Vec way = {0, 0};
    int32_t direction_count = 0;
    int32_t dashes = 0;
    bool known = true;
    for (size_t i = 0; i < length; i++) {
        const char *direction = strchr(directions, toupper((unsigned char)word[i]));
        if (direction != NULL) {
            way = vec_add(way, facing_step((Facing)(direction - directions)));
            direction_count++;
        }
        dashes += word[i] == '-';
        input->bark |= word[i] == '!';
        input->sprint |= word[i] == '+';
        input->creep |= word[i] == '~';
        known &= direction != NULL || strchr("-!+~", word[i]) != NULL;
    }
    if (!known || dashes != (direction_count == 0) ||
        direction_count != abs32(sign32(way.x)) + abs32(sign32(way.y))) {
        char shown[24];
        text_clean(shown, sizeof shown, word, length);
        return FAIL(problem, "\"%s\" is not a move: write U, D, L, R or -, and add ! to bark",
                    shown);
    }
    input->heading = direction_count > 0 ? heading_of(way) : 0;
    input->effort = direction_count > 0 ? FULL_EFFORT : 0;
    return true;
}

static int32_t count_words(const char *text, size_t length) {
    int32_t count = 0;
    for (size_t at = strspn(text, BLANKS); at < length; count++) {
        at += strcspn(text + at, BLANKS);
        at += strspn(text + at, BLANKS);
    }
    return count;
}

static bool parse_line(const char *line, Script *script, Problem *problem) {
    char *word = NULL;
    const long long steps = strtoll(line, &word, 10);
    if (!isdigit((unsigned char)*line) || strchr(BLANKS, *word) == NULL) {
        return FAIL(problem, "it must begin with a number of steps");
    }
    if (steps > MAX_SCRIPT_STEPS - script->step_count) {
        return FAIL(problem, "the script runs past the limit of %d steps", MAX_SCRIPT_STEPS);
    }
    const int32_t dogs = count_words(word, strcspn(word, LINE_ENDS));
    if (dogs < 1 || dogs > MAX_DOGS) {
        return FAIL(problem, "it needs a move for each of 1 to %d dogs, not %d", MAX_DOGS, dogs);
    }
    if (script->dog_count > 0 && dogs != script->dog_count) {
        return FAIL(problem, "the number of moves is %d, but on the lines above it is %d", dogs,
                    script->dog_count);
    }
    script->dog_count = dogs;
    DogInput inputs[MAX_DOGS] = {{0}};
    for (int32_t dog = 0; dog < dogs; dog++) {
        word += strspn(word, SPACES);
        const size_t length = strcspn(word, BLANKS);
        if (!parse_word(word, length, &inputs[dog], problem)) {
            return false;
        }
        word += length;
    }
    if (steps > 0) {
        memcpy(&script->held[script->line_count * dogs], inputs, (size_t)dogs * sizeof *inputs);
        script->step_count += (int32_t)steps;
        script->line_ends[script->line_count++] = script->step_count;
    }
    return true;
}

bool script_parse(const char *text, Script *script, Problem *problem) {
    const size_t words = (size_t)count_words(text, strlen(text));
    *script = (Script){.line_ends = allocate(words, sizeof *script->line_ends),
                       .held = allocate(words, sizeof *script->held)};
    for (int32_t number = 1; *text != '\0'; number++) {
        text += strspn(text, SPACES);
        const size_t length = strcspn(text, LINE_ENDS);
        if (length > 0 && !parse_line(text, script, problem)) {
            problem_locate(problem, "line %d", number);
            script_release(script);
            return false;
        }
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    if (script->dog_count == 0) {
        script_release(script);
        return FAIL(problem, "it has no moves");
    }
    return true;
}

bool script_load(const char *path, Script *script, Problem *problem) {
    size_t length = 0;
    char *text = file_read_text(path, MAX_SCRIPT_BYTES, &length, problem);
    const bool loaded =
        text != NULL &&
        (strlen(text) == length || FAIL(problem, "it is not plain text: save it as UTF-8")) &&
        script_parse(text, script, problem);
    free(text);
    if (!loaded) {
        problem_locate(problem, "%s", path);
    }
    return loaded;
}

void script_release(Script *script) {
    free(script->line_ends);
    free(script->held);
    *script = (Script){0};
}

static DogInput held_on(const Script *script, int32_t dog, int32_t tick) {
    if (tick < 0 || tick / TICKS_PER_STEP >= script->step_count || dog >= script->dog_count) {
        return (DogInput){0};
    }
    int32_t low = 0;
    for (int32_t high = script->line_count - 1; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (script->line_ends[middle] > tick / TICKS_PER_STEP) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return script->held[low * script->dog_count + dog];
}

DogInput script_input(const Script *script, int32_t dog, int32_t tick) {
    DogInput input = held_on(script, dog, tick);
    input.bark = input.bark && !held_on(script, dog, tick - 1).bark;
    return input;
}
