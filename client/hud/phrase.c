#include "hud/phrase.h"

#include <math.h>
#include <string.h>

#include "hud/wording.h"
#include "sim/thing.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { LINE_PITCH = KEY_CAP_HEIGHT + 3, SPACE_WIDTH = 6, CAP_MARGIN = 5, TALLEST = 80 };

// A key cap, or the letters up to a space or a cap.
typedef struct {
    char text[PROMPT_CAPACITY];
    bool cap;
    size_t length; // in the phrase
    float width;
} Piece;

// The length of the name of a control that the text begins with, or 0.
static size_t control_at(const char *text, Action *action) {
    static const char *const names[ACTION_COUNT] = {
        [ACTION_UP] = "{run}",      [ACTION_BARK] = "{bark}", [ACTION_SPRINT] = "{sprint}",
        [ACTION_CREEP] = "{creep}", [ACTION_MARK] = "{mark}", [ACTION_PARTNER] = "{partner}",
        [ACTION_CHAT] = "{chat}"};
    for (*action = ACTION_UP; *action < ACTION_COUNT; ++*action) {
        if (SDL_strncasecmp(text, names[*action], strlen(names[*action])) == 0) {
            return strlen(names[*action]);
        }
    }
    return 0;
}

bool text_names_a_control(const char *text) {
    Action action;
    while (*text != '\0' && control_at(text, &action) == 0) {
        text++;
    }
    return *text != '\0';
}

static bool has_caps(Phrase phrase) {
    return phrase.bindings != NULL && text_names_a_control(phrase.text);
}

static Piece piece_at(const Canvas *canvas, Phrase phrase, const char *at) {
    Action action;
    Piece piece = {.length = control_at(at, &action)};
    piece.cap = piece.length > 0;
    if (piece.cap) {
        SDL_strlcpy(piece.text, control_words(phrase.bindings, phrase.scheme, action).text,
                    sizeof piece.text);
        piece.width = key_cap_width(canvas, piece.text) + 2 * CAP_MARGIN;
    } else if (*at == ' ') {
        piece = (Piece){.length = 1, .width = SPACE_WIDTH};
    } else {
        piece.length = 1 + strcspn(at + 1, " {");
        SDL_strlcpy(piece.text, at, SDL_min(piece.length + 1, sizeof piece.text));
        piece.width = text_extent(canvas, piece.text, TEXT_BODY, phrase.widest, 0).x;
    }
    return piece;
}

// Where the line that begins at `at` ends: at a space, or with the phrase.
static const char *line_end(const Canvas *canvas, Phrase phrase, const char *at, float *width) {
    const char *end = NULL;
    for (float reach = 0; end == NULL || reach <= phrase.widest;) {
        if (*at == '\0' || (*at == ' ' && reach > 0 && at[-1] != ' ')) {
            end = at;
            *width = reach;
        }
        if (*at == '\0') {
            break;
        }
        const Piece piece = piece_at(canvas, phrase, at);
        reach += piece.width;
        at += piece.length;
    }
    return end;
}

// Text with no control in it is set whole, which keeps the order of any script.
SDL_FPoint phrase_extent(const Canvas *canvas, Phrase phrase) {
    if (!has_caps(phrase)) {
        return text_extent(canvas, phrase.text, TEXT_BODY, phrase.widest, TALLEST);
    }
    SDL_FPoint extent = {0, KEY_CAP_HEIGHT - LINE_PITCH};
    for (const char *at = phrase.text; *at != '\0'; at += strspn(at, " ")) {
        float width = 0;
        at = line_end(canvas, phrase, at, &width);
        extent = (SDL_FPoint){fmaxf(extent.x, width), extent.y + LINE_PITCH};
    }
    return extent;
}

static void draw_piece(const Canvas *canvas, const Piece *piece, Area place, SDL_Color colour) {
    if (piece->cap) {
        draw_key_cap(canvas, area_inset(place, CAP_MARGIN, 0), piece->text,
                     (float)colour.a / SDL_ALPHA_OPAQUE);
    } else if (piece->text[0] != '\0') {
        draw_text(canvas, piece->text, area_inset(place, -1, 0),
                  (TextStyle){TEXT_BODY, colour, .align = ALIGN_CENTRE});
    }
}

void draw_phrase(const Canvas *canvas, Phrase phrase, Area area, SDL_Color colour) {
    if (!has_caps(phrase)) {
        draw_text(canvas, phrase.text, area_centred(area, phrase.widest, TALLEST),
                  (TextStyle){TEXT_BODY, colour, .align = ALIGN_CENTRE});
        return;
    }
    for (const char *at = phrase.text; *at != '\0'; at += strspn(at, " ")) {
        float width = 0;
        const char *end = line_end(canvas, phrase, at, &width);
        Area line = area_centred(cut_top(&area, KEY_CAP_HEIGHT, LINE_PITCH - KEY_CAP_HEIGHT), width,
                                 KEY_CAP_HEIGHT);
        while (at < end) {
            const Piece piece = piece_at(canvas, phrase, at);
            draw_piece(canvas, &piece, cut_left(&line, piece.width, 0), colour);
            at += piece.length;
        }
    }
}
