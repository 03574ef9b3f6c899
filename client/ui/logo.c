// Each dot of the bold typeface swells into a ball. Those of "Sheep" stay apart as tufts of wool,
// and those of "dog" run together.
#include "ui/logo.h"

#include <math.h>

#include "ui/paint.h"
#include "ui/theme.h"

enum { COLUMNS = 8, ROWS = 13, BASELINE = 9 }; // of one letter, in the typeface
enum {
    PITCH = 5,
    BORDER = 4,
    SPACING = 6,
    DEPTH = 3,
    WIDTH = 298,
    HEIGHT = ROWS * PITCH + 2 * BORDER
};

static const float TUFT_RADIUS = 4.2F;
static const float BLOB_RADIUS = 3.4F;

typedef struct {
    char pots[HEIGHT][WIDTH]; // zero where there is no letter
    int32_t pen;
} Lettering;

static bool is_inked(const SDL_Surface *letter, Vec dot) {
    return box_contains((Box){0, 0, letter->w, letter->h}, dot) &&
           ((const Uint32 *)letter->pixels)[dot.y * letter->w + dot.x] != 0;
}

// From the middle of the ball that grows on one dot of the typeface.
static SDL_FPoint from_ball(Vec dot, Vec ball, float wander) {
    const uint32_t chance = paint_speckle(ball);
    const SDL_FPoint off = {(float)(chance % 16) / 15 - 0.5F, (float)(chance >> 4) / 15 - 0.5F};
    return (SDL_FPoint){(float)(dot.x - BORDER - ball.x * PITCH) - 2 + off.x * wander,
                        (float)(dot.y - BORDER - ball.y * PITCH) - 2 + off.y * wander};
}

static Vec ball_near(Vec dot, int32_t index) {
    return (Vec){(dot.x - BORDER) / PITCH + index % 3 - 1,
                 (dot.y - BORDER) / PITCH + index / 3 - 1};
}

// The tuft that stands highest here, lit from the top left.
static char fleece_at(const SDL_Surface *letter, Vec dot) {
    float highest = 0;
    float light = 0;
    for (int32_t i = 0; i < 9; i++) {
        const Vec ball = ball_near(dot, i);
        const SDL_FPoint off = from_ball(dot, ball, 1.8F);
        const float inside = TUFT_RADIUS - hypotf(off.x, off.y);
        const float height = inside + (float)(paint_speckle((Vec){ball.y, ball.x}) % 4);
        if (is_inked(letter, ball) && inside > 0 && height > highest) {
            highest = height;
            light = -(off.x * 0.6F + off.y * 0.8F);
        }
    }
    return (highest > 0 ? "thcC" : "\0\0\0")[(light > -3.1F) + (light > -1.9F) + (light > 0.9F)];
}

// Near a stroke between any two dots that touch.
static bool in_blob(const SDL_Surface *letter, Vec dot) {
    bool near = false;
    for (int32_t i = 0; i < 9 * 9 && !near; i++) {
        const Vec from = ball_near(dot, i / 9);
        const Vec way = {i % 3 - 1, i % 9 / 3 - 1};
        if (is_inked(letter, from) && is_inked(letter, vec_add(from, way))) {
            const SDL_FPoint off = from_ball(dot, from, 0);
            const float along =
                (off.x * (float)way.x + off.y * (float)way.y) / (float)max32(vec_dot(way, way), 1);
            const float kept = fminf(fmaxf(along, 0), PITCH);
            near = hypotf(off.x - kept * (float)way.x, off.y - kept * (float)way.y) < BLOB_RADIUS;
        }
    }
    return near;
}

static char gold_at(const SDL_Surface *letter, Vec dot) {
    if (!in_blob(letter, dot)) {
        return 0;
    }
    const bool lit = !in_blob(letter, vec_add(dot, (Vec){-1, -2}));
    const bool shaded = !in_blob(letter, vec_add(dot, (Vec){1, 3}));
    return "gGAg"[lit + 2 * shaded];
}

static void add_letters(Lettering *lettering, const char *text,
                        char (*pot_at)(const SDL_Surface *, Vec)) {
    SDL_Surface *letter =
        SDL_CreateRGBSurfaceWithFormat(0, COLUMNS, ROWS, 32, SDL_PIXELFORMAT_ARGB8888);
    for (; *text != '\0'; text++) {
        const char alone[] = {*text, '\0'};
        const int32_t width = dot_font_width(&BOLD_DOTS, alone) * PITCH;
        SDL_FillRect(letter, NULL, 0);
        dot_font_write(&BOLD_DOTS, alone, letter, (SDL_Point){0, BASELINE}, 1);
        for (Vec dot = {1, 0}; dot.x <= width + SPACING; dot.x++) {
            for (dot.y = 0; dot.y < HEIGHT; dot.y++) {
                lettering->pots[dot.y][lettering->pen + dot.x] = pot_at(letter, dot);
            }
        }
        lettering->pen += width + SPACING;
    }
    SDL_FreeSurface(letter);
}

static bool has_letter(const Lettering *lettering, Box box) {
    bool found = false;
    for (int32_t y = max32(box.y, 0); y < min32(box.y + box.height, HEIGHT); y++) {
        for (int32_t x = max32(box.x, 0); x < min32(box.x + box.width, WIDTH); x++) {
            found = found || lettering->pots[y][x] != 0;
        }
    }
    return found;
}

// An outline, which is deeper below, and then a shadow.
static SDL_Color colour_at(const void *subject, Vec dot) {
    const Lettering *lettering = subject;
    if (lettering->pots[dot.y][dot.x] != 0) {
        return paint_pot(lettering->pots[dot.y][dot.x]);
    }
    if (has_letter(lettering, (Box){dot.x - 1, dot.y - 2 - DEPTH, 3, 5 + DEPTH}) ||
        has_letter(lettering, (Box){dot.x - 2, dot.y - 1 - DEPTH, 5, 3 + DEPTH})) {
        return INK;
    }
    return has_letter(lettering, (Box){dot.x - 4, dot.y - 5 - DEPTH, 4, 4}) ? SHADOW
                                                                            : (SDL_Color){0};
}

void draw_logo(const Canvas *canvas, SDL_FPoint middle) {
    char key[16];
    SDL_snprintf(key, sizeof key, "logo %d", canvas->dot);
    Stamp stamp = texture_cache_find(canvas->cache, key);
    if (stamp.texture == NULL) {
        Lettering lettering = {0};
        add_letters(&lettering, "Sheep", fleece_at);
        add_letters(&lettering, "dog", gold_at);
        const Painting painting = {colour_at, &lettering, {WIDTH, HEIGHT}, canvas->dot};
        stamp = texture_cache_add(canvas->cache, key, paint_surface(painting));
    }
    canvas_put(canvas, stamp, middle);
}
