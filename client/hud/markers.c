// Arrows at the edge of the screen, toward folds, wolves, strays and partners out of sight.
#include <math.h>

#include "hud/bearings.h"
#include "hud/parts.h"

enum { MARKER_SIZE = 34, MARKER_INSET = 33, SLIDES = 90, LARGEST_MARKED_PACK = 7 };

// Where a line from the middle of the pane at this angle meets the track that markers run on.
static SDL_FPoint on_edge(Area pane, float angle) {
    const SDL_FPoint middle = area_middle(pane);
    const SDL_FPoint way = {cosf(angle), sinf(angle)};
    const float reach = fminf((pane.w / 2 - MARKER_INSET) / fmaxf(fabsf(way.x), 0.001F),
                              (pane.h / 2 - MARKER_INSET) / fmaxf(fabsf(way.y), 0.001F));
    return (SDL_FPoint){middle.x + way.x * reach, middle.y + way.y * reach};
}

typedef struct {
    SDL_FPoint at;
    int32_t heading;
} Marker;

// Claims the free spot on the edge that lies most nearly toward the target. False if none is near.
static bool place_marker(Overlay *overlay, Point target, float room, Marker *marker) {
    const SDL_FPoint middle = area_middle(overlay->pane);
    const SDL_FPoint far = overlay_locate(overlay, target);
    const float angle = atan2f(far.y - middle.y, far.x - middle.x);
    for (int32_t slide = 0; slide < 2 * SLIDES; slide++) {
        const int32_t aside = slide % 2 == 0 ? slide / 2 : -slide / 2;
        const SDL_FPoint at = on_edge(overlay->pane, angle + (float)aside * 0.01F);
        if (overlay_is_free(overlay, area_around(at, room, room))) {
            overlay_claim(overlay, area_around(at, room, room));
            *marker =
                (Marker){at, heading_of((Vec){(int32_t)(far.x - at.x), (int32_t)(far.y - at.y)})};
            return true;
        }
    }
    return false;
}

// `face` is where a picture goes.
static bool draw_marker(Overlay *overlay, Point target, SDL_Color colour, Area *face) {
    Marker marker;
    if (!place_marker(overlay, target, MARKER_SIZE + 14, &marker)) {
        return false;
    }
    draw_pin(overlay->canvas, marker.at, MARKER_SIZE, marker.heading, colour);
    *face = area_around(marker.at, 23, 23);
    return true;
}

static void mark_fold(Overlay *overlay, const Folds *folds, SDL_Color colour) {
    Point fold;
    Area face;
    if (find_unseen_fold(folds, field_view_sight(overlay->view), &fold) &&
        draw_marker(overlay, fold, colour, &face)) {
        draw_icon(overlay->canvas, ICON_FENCE, area_middle(face), 1);
    }
}

static void mark_strays(Overlay *overlay) {
    Point strays[MOST_STRAYS];
    const int32_t count = find_strays(overlay->scene, field_view_sight(overlay->view), strays);
    const Figure sheep = figure_standing(FACING_LEFT);
    for (int32_t i = 0; i < count; i++) {
        Area face;
        if (draw_marker(overlay, strays[i], CLOVER, &face)) {
            field_view_draw_sheep(overlay->view, &sheep,
                                  canvas_sprite_square(overlay->canvas, face));
        }
    }
}

static bool is_out_of_sight(const Overlay *overlay, const SceneDog *dog) {
    return dog->present && !overlay_sees(overlay, figure_middle(&dog->figure));
}

static void mark_people(Overlay *overlay) {
    const Figure pose = figure_standing(FACING_LEFT);
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        const SceneDog *partner = &overlay->scene->dogs[dog];
        Area face;
        if (!partner->computer && is_out_of_sight(overlay, partner) &&
            draw_marker(overlay, figure_middle(&partner->figure),
                        partner->away ? OAT : coat_colour(partner->coat), &face)) {
            field_view_draw_dog(overlay->view, partner->coat, &pose,
                                canvas_sprite_square(overlay->canvas, face));
        }
    }
}

// Computer dogs get a small bare pin. A whole pack would fill the edge, and is left to the minimap.
static void mark_computer_dogs(Overlay *overlay) {
    const SceneDog *dogs = overlay->scene->dogs;
    int32_t pack = 0;
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        pack += dogs[dog].present && dogs[dog].computer;
    }
    for (int32_t dog = 0; pack <= LARGEST_MARKED_PACK && dog < MAX_DOGS; dog++) {
        Marker marker;
        if (dogs[dog].computer && is_out_of_sight(overlay, &dogs[dog]) &&
            place_marker(overlay, figure_middle(&dogs[dog].figure), 24, &marker)) {
            draw_pin(overlay->canvas, marker.at, 16, marker.heading, coat_colour(dogs[dog].coat));
        }
    }
}

static void mark_wolves(Overlay *overlay) {
    const Scene *scene = overlay->scene;
    const Figure pose = figure_standing(FACING_LEFT);
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        const Point at = figure_middle(&scene->things[i].figure);
        Area face;
        if (wolf_is_about(scene, i) && !overlay_sees(overlay, at) &&
            draw_marker(overlay, at, RUST, &face)) {
            field_view_draw_thing(overlay->view, KIND_WOLF, &pose,
                                  canvas_pixels(overlay->canvas, area_inset(face, -4, -4)));
        }
    }
}

static void mark_calls(Overlay *overlay, const Call calls[MAX_DOGS], Micros now) {
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        Area face;
        if (now < calls[dog].until && !overlay_sees(overlay, calls[dog].place) &&
            draw_marker(overlay, calls[dog].place, coat_colour(overlay->scene->dogs[dog].coat),
                        &face)) {
            draw_dot(overlay->canvas, area_middle(face), face.w, CREAM);
            draw_text(overlay->canvas, "!", face,
                      (TextStyle){TEXT_BOLD, INK, .align = ALIGN_CENTRE});
        }
    }
}

void draw_markers(Overlay *overlay, const Hud *hud, Micros now) {
    mark_wolves(overlay);
    mark_calls(overlay, hud->calls, now);
    mark_fold(overlay, &hud->folds[BREED_WHITE], GOLD);
    mark_fold(overlay, &hud->folds[BREED_BLACK], SLATE);
    mark_people(overlay);
    mark_strays(overlay);
    mark_computer_dogs(overlay);
}
