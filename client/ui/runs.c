#include "ui/runs.h"

#include <string.h>
#include <utf8proc.h>

#include "base/numbers.h"

// Moves `at` past a letter, and returns its class in Unicode's rules for direction.
static int take_class(const char *text, size_t *at) {
    utf8proc_int32_t letter = 0;
    *at += (size_t)max64(utf8proc_iterate((const utf8proc_uint8_t *)text + *at, -1, &letter), 1);
    return utf8proc_get_property(letter)->bidi_class;
}

static bool is_leftward(int class) {
    return class == UTF8PROC_BIDI_CLASS_R || class == UTF8PROC_BIDI_CLASS_AL;
}

// Spaces and marks between leftward letters go with them, but a number keeps its own order.
static size_t leftward_length(const char *text) {
    size_t length = 0;
    for (size_t at = 0; text[at] != '\0';) {
        const int class = take_class(text, &at);
        if (class == UTF8PROC_BIDI_CLASS_L || class == UTF8PROC_BIDI_CLASS_EN ||
            class == UTF8PROC_BIDI_CLASS_AN) {
            break;
        }
        length = is_leftward(class) || class == UTF8PROC_BIDI_CLASS_NSM ? at : length;
    }
    return length;
}

// A word or a space, short of any leftward letter.
static size_t word_length(const char *text) {
    size_t length = 0;
    for (size_t at = 0;
         text[at] != '\0' && text[at] != ' ' && !is_leftward(take_class(text, &at));) {
        length = at;
    }
    return text[0] == ' ' ? 1 : length;
}

const DotFont *dots_for(const char *text, size_t length, const DotFont *wanted) {
    if (wanted == NULL || dot_font_has_all(wanted, text, length)) {
        return wanted;
    }
    return dot_font_has_all(&PLAIN_DOTS, text, length) ? &PLAIN_DOTS : NULL;
}

Run run_at(const char *text, const DotFont *wanted) {
    const int class = take_class(text, &(size_t){0});
    if (is_leftward(class)) {
        return (Run){leftward_length(text),
                     .script = class == UTF8PROC_BIDI_CLASS_AL ? SCRIPT_ARABIC : SCRIPT_HEBREW};
    }
    Run run = {word_length(text), SCRIPT_RIGHTWARD, dots_for(text, word_length(text), wanted)};
    // Among leftward letters, the space on each side of a number must stay on its side.
    const bool alone = runs_go_leftward(text) || text[0] == ' ';
    for (size_t more = 0; !alone && (more = word_length(text + run.length)) > 0 &&
                          dots_for(text + run.length, more, wanted) == run.dots;) {
        run.length += more;
    }
    return run;
}

bool runs_go_leftward(const char *text) {
    bool leftward = false;
    for (size_t at = 0; text[at] != '\0';) {
        const int class = take_class(text, &at);
        if (class == UTF8PROC_BIDI_CLASS_L) {
            return false;
        }
        leftward = leftward || is_leftward(class);
    }
    return leftward;
}
