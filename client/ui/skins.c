#include "ui/skins.h"

#include <math.h>
#include <string.h>

#include "ui/paint.h"
#include "ui/theme.h"

// A skin is painted once at this size, and its middle and its edges are repeated.
enum { MIDDLE_WIDTH = 96, MIDDLE_HEIGHT = 48, FADES = 8 };

// Each edge lists its paint pots from the outside in. The light comes from the top left.
typedef struct {
    const char *top, *left, *right, *bottom;
    char middle;
    int32_t chamfer; // dots cut off each corner
} Recipe;

static const Recipe RECIPES[SKIN_COUNT] = {
    [SKIN_PANEL] = {"kWwwwdkoh", "kWwwwdkoh", "kdwwwWkq", "kddwwwWkq", 'p', 2},
    [SKIN_PLANK] = {"kW", "kW", "kd", "kdd", 'w', 2},
    [SKIN_POST] = {"kw", "kw", "kd", "kd", 'v', 1},
    [SKIN_FRAME] = {"kWk_", "kWk_", "kwk", "kwk", '.', 1},
    [SKIN_LAWN] = {"kWkm", "kWkm", "kwk", "kwk", 'l', 1},
    [SKIN_BUTTON] = {"vC", "vC", "vq", "vth", 'c', 2},
    [SKIN_GOLD_BUTTON] = {"kG", "kG", "kA", "kaA", 'g', 2},
    [SKIN_WELL] = {"to", "to", "o", "c", 'h', 1},
    [SKIN_FIELD] = {"dh", "dh", "d", "d", 'C', 1},
    [SKIN_KEY_CAP] = {"v", "v", "v", "vo", 'c', 1},
    [SKIN_PLATE] = {"KN", "KN", "KN", "KN", 'n', 2},
};

typedef struct {
    const Recipe *recipe;
    Vec size;
    float opacity;
} Swatch;

static int32_t thickness(const char *edge) {
    return (int32_t)strlen(edge);
}

// Wood has a grain that runs along it, grass has blades and paper has flecks.
static char textured(char pot, Vec dot, bool upright) {
    const int32_t along = upright ? dot.y : dot.x;
    const int32_t across = upright ? dot.x : dot.y;
    const int32_t streak = (along + (int32_t)paint_speckle((Vec){0, across})) / 11;
    if (pot == 'w' && paint_speckle((Vec){streak, across}) < 56) {
        return 'v';
    }
    if (pot == 'l' && paint_speckle((Vec){dot.x, (dot.y + dot.x % 2) / 2}) < 14) {
        return paint_speckle((Vec){dot.x, 0}) < 64 ? 'M' : 'L';
    }
    if (pot == 'p' && paint_speckle((Vec){dot.x / 2, dot.y}) < 12) {
        return 'q';
    }
    return pot;
}

static SDL_Color colour_at(const void *subject, Vec dot) {
    const Swatch *swatch = subject;
    const Recipe *recipe = swatch->recipe;
    const Vec far = {swatch->size.x - 1 - dot.x, swatch->size.y - 1 - dot.y};
    const Vec in = {min32(dot.x, far.x), min32(dot.y, far.y)};
    const char *side = dot.x < far.x ? recipe->left : recipe->right;
    const char *end = dot.y < far.y ? recipe->top : recipe->bottom;
    const bool upright = in.x < in.y && in.x < thickness(side);
    const char *edge = upright ? side : end;
    const int32_t depth = min32(upright ? in.x : in.y, in.x + in.y - recipe->chamfer);
    if (depth < 0) {
        return (SDL_Color){0};
    }
    const char *pot = depth < thickness(edge) ? &edge[depth] : &recipe->middle;
    return faded(paint_pot(textured(*pot, dot, upright)), swatch->opacity);
}

// Cuts a length into two margins and what lies between. Gives where a part begins.
static int part_start(int part, int length, int margin) {
    return (int[]){0, margin, length - margin, length}[part];
}

static SDL_Rect ninth(SDL_Rect whole, int index, int margin) {
    const int left = part_start(index % 3, whole.w, margin);
    const int top = part_start(index / 3, whole.h, margin);
    return (SDL_Rect){whole.x + left, whole.y + top,
                      part_start(index % 3 + 1, whole.w, margin) - left,
                      part_start(index / 3 + 1, whole.h, margin) - top};
}

Area draw_skin(const Canvas *canvas, Area area, Skin skin, float opacity) {
    const Recipe *recipe = &RECIPES[skin];
    const int32_t margin =
        max32(thickness(recipe->top), thickness(recipe->bottom)) + recipe->chamfer;
    const int fade = (int)lroundf(opacity * FADES);
    const Swatch swatch = {
        recipe, {MIDDLE_WIDTH + 2 * margin, MIDDLE_HEIGHT + 2 * margin}, (float)fade / FADES};
    const Stamp stamp =
        paint_stamp(canvas, (Painting){colour_at, &swatch, swatch.size, canvas->dot}, "skin %d %d",
                    (int)skin, fade);
    const SDL_Rect box = canvas_pixels(canvas, area);
    const SDL_Rect whole = {0, 0, stamp.width, stamp.height};
    const int kept = min32(margin * canvas->dot, min32(box.w, box.h) / 2);
    // Blending is slow without a graphics card, and the middle is most of it.
    const bool solid = fade == FADES && paint_pot(recipe->middle).a == SDL_ALPHA_OPAQUE &&
                       kept == margin * canvas->dot;
    for (int i = 0; i < 9; i++) {
        SDL_SetTextureBlendMode(stamp.texture,
                                solid && i == 4 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        stamp_tile(canvas, stamp, ninth(whole, i, kept), ninth(box, i, kept));
    }
    cut_top(&area, canvas_dots(canvas, thickness(recipe->top)), 0);
    cut_bottom(&area, canvas_dots(canvas, thickness(recipe->bottom)), 0);
    return area_inset(area, canvas_dots(canvas, thickness(recipe->left)), 0);
}
