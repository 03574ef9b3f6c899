// Arrows at the edge of the screen, toward the fold, strays and partners that are out of sight.
#include <math.h>

#include "hud/parts.h"

enum { MARKER_SIZE = 32, MARKER_INSET = 34, MARKER_SLIDE = 4, SIDES = 4 };

// Draws a marker's disc and arrow where the line from the middle of the screen to `target` meets
// the edge, or as near to there as is free. False if nowhere near is.
static bool draw_marker(Overlay *overlay, Point target, SDL_Color colour, float size, Area *face) {
    const Canvas *canvas = overlay->canvas;
    const SDL_FPoint middle = area_middle(canvas->whole);
    const SDL_FPoint far = overlay_locate(overlay, target);
    const Vec way = {(int32_t)(far.x - middle.x), (int32_t)(far.y - middle.y)};
    const float length = fmaxf(hypotf((float)way.x, (float)way.y), 1);
    const SDL_FPoint unit = {(float)way.x / length, (float)way.y / length};
    const float edge = fminf((middle.x - MARKER_INSET) / fmaxf(fabsf(unit.x), 0.001F),
                             (middle.y - MARKER_INSET) / fmaxf(fabsf(unit.y), 0.001F));
    for (int32_t slide = 0; (float)slide < edge * 0.45F; slide += MARKER_SLIDE) {
        const float reach = edge - (float)slide;
        const SDL_FPoint at = {middle.x + unit.x * reach, middle.y + unit.y * reach};
        const Area room = area_around(at, size + 12, size + 12);
        if (overlay_is_free(overlay, room)) {
            overlay_claim(overlay, room);
            const SDL_FPoint tip = {at.x + unit.x * (size / 2 + 3), at.y + unit.y * (size / 2 + 3)};
            draw_arrowhead(canvas, tip, 23, heading_of(way), DUSK);
            draw_dot(canvas, at, size + 3, DUSK);
            draw_arrowhead(canvas, tip, 17, heading_of(way), colour);
            draw_dot(canvas, at, size, colour);
            *face = area_around(at, size * 0.72F, size * 0.72F);
            return true;
        }
    }
    return false;
}

// A gate of three bars between two posts.
static void mark_fold(Overlay *overlay, Point fold) {
    Area face;
    if (overlay_sees(overlay, fold) || !draw_marker(overlay, fold, GOLD, MARKER_SIZE, &face)) {
        return;
    }
    const SDL_FPoint at = area_middle(face);
    for (int32_t i = -1; i <= 1; i++) {
        const float step = (float)i;
        draw_rounded(overlay->canvas, area_moved(area_around(at, 20, 2.3F), 0, step * 4.5F), 0,
                     INK);
        if (i != 0) {
            draw_rounded(overlay->canvas, area_moved(area_around(at, 3, 17), step * 6.5F, 0), 1,
                         INK);
        }
    }
}

// On each side of the screen, the nearest of the loose sheep that lie that way.
static void mark_strays(Overlay *overlay) {
    const Overview *overview = &overlay->scene->overview;
    const SDL_FRect sight = field_view_sight(overlay->view);
    const SDL_FPoint middle = area_middle(sight);
    struct {
        float distance;
        Point place;
    } nearest[SIDES] = {{0}};
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            const Point place = overview_cell_middle(overview, column, row);
            if (overview->crowd[row][column] == 0 || overlay_sees(overlay, place)) {
                continue;
            }
            const Point away = {place.x - middle.x, place.y - middle.y};
            const Facing side =
                facing_of((Vec){(int32_t)(away.x * sight.h), (int32_t)(away.y * sight.w)});
            const float distance = hypotf(away.x, away.y);
            if (nearest[side].distance == 0 || distance < nearest[side].distance) {
                nearest[side].distance = distance;
                nearest[side].place = place;
            }
        }
    }
    const Figure sheep = figure_standing(FACING_LEFT);
    for (int32_t side = 0; side < SIDES; side++) {
        Area face;
        if (nearest[side].distance > 0 &&
            draw_marker(overlay, nearest[side].place, CLOVER, MARKER_SIZE, &face)) {
            field_view_draw_sheep(overlay->view, &sheep,
                                  canvas_sprite_square(overlay->canvas, face));
        }
    }
}

// Computer dogs can be many, so theirs are small and bare.
static void mark_partners(Overlay *overlay, bool computer) {
    const Figure pose = figure_standing(FACING_LEFT);
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        const SceneDog *partner = &overlay->scene->dogs[dog];
        const Point place = figure_middle(&partner->figure);
        Area face;
        if (partner->present && partner->computer == computer && !overlay_sees(overlay, place) &&
            draw_marker(overlay, place, coat_colour(dog), computer ? 9 : MARKER_SIZE, &face) &&
            !computer) {
            field_view_draw_dog(overlay->view, dog, &pose,
                                canvas_sprite_square(overlay->canvas, face));
        }
    }
}

void draw_markers(Overlay *overlay, Point fold) {
    if (overlay->scene->phase != PHASE_WON) {
        mark_fold(overlay, fold);
        mark_partners(overlay, false);
        mark_strays(overlay);
        mark_partners(overlay, true);
    }
}
