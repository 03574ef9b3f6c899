#include "hud/wording.h"

#include <stdio.h>

__attribute__((format(printf, 1, 2))) static Words words(const char *format, ...) {
    Words words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

Words clock_words(Micros time) {
    const int seconds = (int)(max64(time, 0) / SECOND);
    return words("%d:%02d", seconds / 60, seconds % 60);
}

Words exact_time_words(Micros time) {
    // Ticks are not whole microseconds, so a time can fall just short of its hundredth.
    const Micros rounded = max64(time, 0) + 5 * MILLISECOND;
    return words("%s.%02d", clock_words(rounded).text, (int)(rounded % SECOND * 100 / SECOND));
}

Words count_words(int32_t count) {
    return count < 1000 ? words("%d", count) : words("%d,%03d", count / 1000, count % 1000);
}

Words partner_words(int32_t count) {
    return count == 0 ? words("No computer dogs")
                      : words("%d computer %s", count, count == 1 ? "dog" : "dogs");
}

Words task_words(int32_t sheep, int32_t dogs) {
    return words("%s sheep, for %d %s", count_words(sheep).text, dogs, dogs == 1 ? "dog" : "dogs");
}

static bool are_arrows(const Control keys[ACTION_COUNT]) {
    return keys[ACTION_UP].code == SDL_SCANCODE_UP && keys[ACTION_DOWN].code == SDL_SCANCODE_DOWN &&
           keys[ACTION_LEFT].code == SDL_SCANCODE_LEFT &&
           keys[ACTION_RIGHT].code == SDL_SCANCODE_RIGHT;
}

Words control_words(const Bindings *bindings, Scheme scheme, Action action) {
    if (action > ACTION_UP) {
        return words("%s", binding_label(bindings, scheme, action).text);
    }
    if (scheme == SCHEME_PAD || are_arrows(bindings->controls[scheme])) {
        return words("%s", scheme == SCHEME_PAD ? "Left stick" : "Arrows");
    }
    return words("%s %s %s %s", binding_label(bindings, scheme, ACTION_UP).text,
                 binding_label(bindings, scheme, ACTION_LEFT).text,
                 binding_label(bindings, scheme, ACTION_DOWN).text,
                 binding_label(bindings, scheme, ACTION_RIGHT).text);
}
