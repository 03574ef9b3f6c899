// What follows the dogs about: their names above them, and the player's stamina below.
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "hud/parts.h"

enum { TAG_HEIGHT = 19, TAG_WIDEST = 130 };

static Area sprite_at(const Overlay *overlay, Point corner) {
    const SDL_FPoint from = overlay_locate(overlay, corner);
    const SDL_FPoint to = overlay_locate(overlay, point_plus(corner, (Point){1, 1}, SPRITE_SIZE));
    return (Area){from.x, from.y, to.x - from.x, to.y - from.y};
}

static Area body_of(const Overlay *overlay, int32_t dog) {
    return sprite_at(overlay, overlay->scene->dogs[dog].figure.position);
}

void draw_hidden_dog(const Overlay *overlay) {
    const Scene *scene = overlay->scene;
    const Area body = body_of(overlay, scene->own_dog);
    if (!overlay_is_free(overlay, area_centred(body, body.w / 2, body.h / 2))) {
        draw_dot(overlay->canvas, area_middle(body), body.w * 1.4F, faded(CLOVER, 0.9F));
        field_view_draw_dog(overlay->view, scene->dogs[scene->own_dog].coat,
                            &scene->dogs[scene->own_dog].figure,
                            canvas_sprite_square(overlay->canvas, body));
    }
}

void draw_stamina(Overlay *overlay) {
    const Scene *scene = overlay->scene;
    if (scene->level.rules == RULES_CLASSIC || scene->stamina >= 1 || scene_is_over(scene)) {
        return;
    }
    const float opacity = fminf(ceilf((1 - scene->stamina) * 80) / 4, 1);
    const Area body = body_of(overlay, scene->own_dog);
    const float dot = canvas_dots(overlay->canvas, 1);
    const Area bar = area_moved(area_centred(body, 38, 8), 0, body.h / 2 + 9);
    draw_rounded(overlay->canvas, bar, 3, faded(DUSK, opacity));
    draw_meter(overlay->canvas, area_inset(bar, dot, dot), scene->stamina,
               faded(scene->winded ? RUST : GOLD, opacity), faded(CREAM, 0.2F * opacity));
}

static SDL_Color readable_on(SDL_Color ground) {
    return 3 * ground.r + 6 * ground.g + ground.b > 1400 ? DUSK : CREAM;
}

static SDL_Color paled(SDL_Color colour) {
    return (SDL_Color){(Uint8)((colour.r + 255) / 2), (Uint8)((colour.g + 255) / 2),
                       (Uint8)((colour.b + 255) / 2), colour.a};
}

static bool hides_a_dog(const Overlay *overlay, Area tag) {
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        const Area body = area_inset(body_of(overlay, dog), 2, 2);
        if (overlay->scene->dogs[dog].present && SDL_HasIntersectionF(&tag, &body)) {
            return true;
        }
    }
    return false;
}

// Above the dog if there is room, or else beside it. In a scrum the last go without, but the one
// that the camera follows goes above whatever other dog is there.
static bool place_tag(Overlay *overlay, int32_t dog, float width, Area *tag) {
    static const Point sides[] = {{0, -1}, {1, 0}, {-1, 0}, {0, -1}};
    const size_t polite = COUNT_OF(sides) - 1;
    const Area body = body_of(overlay, dog);
    const Area pane = overlay->pane;
    for (size_t i = 0; i < polite + (dog == overlay->scene->own_dog); i++) {
        *tag = area_moved(area_centred(body, width, TAG_HEIGHT),
                          sides[i].x * ((body.w + width) / 2 + 4),
                          sides[i].y * ((body.h + TAG_HEIGHT) / 2 + 4));
        tag->x = fminf(fmaxf(tag->x, pane.x), pane.x + pane.w - width);
        tag->y = fminf(fmaxf(tag->y, pane.y), pane.y + pane.h - TAG_HEIGHT);
        if (overlay_is_free(overlay, *tag) && (i == polite || !hides_a_dog(overlay, *tag))) {
            overlay_claim(overlay, *tag);
            return true;
        }
    }
    return false;
}

void draw_pane_owner(Overlay *overlay) {
    const SceneDog *own = &overlay->scene->dogs[overlay->scene->own_dog];
    const SDL_Color coat = coat_colour(own->coat);
    const float width = text_extent(overlay->canvas, own->name, TEXT_BODY, TAG_WIDEST, 0).x + 24;
    Area corner = area_inset(overlay->pane, 8, 8);
    corner = cut_bottom(&corner, 28, 0);
    Area tag = cut_right(&corner, width, 0);
    if (overlay_slide_clear(overlay, &tag, -4)) {
        overlay_plate(overlay, tag, 1);
        draw_text(overlay->canvas, own->name, area_centred(tag, TAG_WIDEST, tag.h),
                  (TextStyle){TEXT_BODY, paled(coat), .align = ALIGN_CENTRE});
    }
}

// People wear their colour in full; computer dogs, and dogs that are being held for someone, only
// in their lettering.
static void draw_tag(Overlay *overlay, int32_t dog) {
    const Canvas *canvas = overlay->canvas;
    const SceneDog *wearer = &overlay->scene->dogs[dog];
    char name[NAME_CAPACITY + 8];
    snprintf(name, sizeof name, wearer->away ? "Away: %s" : "%s", wearer->name);
    const float width = text_extent(canvas, name, TEXT_BODY, TAG_WIDEST, 0).x + 11;
    Area tag;
    if (place_tag(overlay, dog, width, &tag)) {
        const SDL_Color coat = coat_colour(wearer->coat);
        const bool dark = wearer->computer || wearer->away;
        draw_rounded(canvas, tag, CORNER, dark ? faded(DUSK, 0.76F) : coat);
        draw_text(
            canvas, name, area_centred(tag, TAG_WIDEST, tag.h),
            (TextStyle){TEXT_BODY, dark ? paled(coat) : readable_on(coat), .align = ALIGN_CENTRE});
    }
}

// The pin of a "here!", or an order's flag, is just where the name of the dog that called would go.
void make_room_for_calls(Overlay *overlay, const Call calls[MAX_DOGS], Micros now) {
    for (const Call *call = calls; call < calls + MAX_DOGS; call++) {
        const Area pin = sprite_at(overlay, point_plus(call->place, (Point){0, -1}, SPRITE_SIZE));
        if (now < call->until && overlay_sees(overlay, call->place) &&
            overlay_is_free(overlay, pin)) {
            overlay_claim(overlay, pin);
        }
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
