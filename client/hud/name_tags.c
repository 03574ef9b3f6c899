// What follows the dogs about: their names above them, and the player's stamina below.
#include <math.h>

#include "hud/parts.h"

enum { TAG_HEIGHT = 19, TAG_TEXT = 12, TAG_WIDEST = 130, TAG_STACK = 3 };

static SDL_FPoint spot_by_dog(const Overlay *overlay, int32_t dog, float down) {
    const Point corner = overlay->scene->dogs[dog].figure.position;
    return overlay_locate(overlay, (Point){corner.x + SPRITE_SIZE / 2.0F, corner.y + down});
}

void draw_stamina(Overlay *overlay) {
    const Scene *scene = overlay->scene;
    if (scene->level.rules == RULES_CLASSIC || scene->stamina >= 1 || scene->phase == PHASE_WON) {
        return;
    }
    const float opacity = fminf((1 - scene->stamina) * 20, 1);
    const Area bar =
        area_moved(area_around(spot_by_dog(overlay, scene->own_dog, SPRITE_SIZE), 38, 8), 0, 9);
    draw_rounded(overlay->canvas, bar, bar.h, faded(DUSK, 0.76F * opacity));
    draw_meter(overlay->canvas, area_inset(bar, 1.5F, 1.5F), scene->stamina,
               faded(scene->winded ? RUST : GOLD, opacity), faded(CREAM, 0.2F * opacity));
}

static SDL_Color readable_on(SDL_Color ground) {
    return 3 * ground.r + 6 * ground.g + ground.b > 1400 ? DUSK : CREAM;
}

static SDL_Color paled(SDL_Color colour) {
    return (SDL_Color){(Uint8)((colour.r * 2 + 255) / 3), (Uint8)((colour.g * 2 + 255) / 3),
                       (Uint8)((colour.b * 2 + 255) / 3), colour.a};
}

// Tags that would collide stack up, and in a scrum the last go without.
static void draw_tag(Overlay *overlay, int32_t dog) {
    const Canvas *canvas = overlay->canvas;
    const SceneDog *wearer = &overlay->scene->dogs[dog];
    const float width = text_extent(canvas, wearer->name, TAG_TEXT, TAG_WIDEST, 0).x + 16;
    Area tag = area_moved(area_around(spot_by_dog(overlay, dog, 0), width, TAG_HEIGHT), 0, -13);
    tag.x = fminf(fmaxf(tag.x, 2), canvas->whole.w - width - 2);
    for (int32_t tries = 0; tries < TAG_STACK && tag.y >= 0; tries++) {
        if (overlay_is_free(overlay, tag)) {
            // People wear their colour in full, and computer dogs only in their lettering.
            const SDL_Color coat = coat_colour(dog);
            overlay_claim(overlay, tag);
            draw_rounded(canvas, tag, tag.h, wearer->computer ? faded(DUSK, 0.76F) : coat);
            draw_text(canvas, wearer->name, area_centred(tag, TAG_WIDEST, tag.h),
                      (TextStyle){TAG_TEXT, wearer->computer ? paled(coat) : readable_on(coat),
                                  .align = ALIGN_CENTRE});
            return;
        }
        tag.y -= TAG_HEIGHT + 2;
    }
}

void draw_name_tags(Overlay *overlay) {
    const Scene *scene = overlay->scene;
    int32_t present = 0;
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        present += scene->dogs[dog].present;
    }
    // A dog on its own needs no telling apart. Otherwise the player's has the first claim.
    for (int32_t after = 0; present > 1 && after < MAX_DOGS; after++) {
        const int32_t dog = (scene->own_dog + after) % MAX_DOGS;
        if (scene->dogs[dog].present &&
            overlay_sees(overlay, figure_middle(&scene->dogs[dog].figure))) {
            draw_tag(overlay, dog);
        }
    }
}
