// Draws the field and all that lives on it, through a camera that follows the player's dog.
#pragma once

#include <SDL.h>

#include "base/problem.h"
#include "netplay/scene.h"

typedef struct FieldView FieldView;

// Loads the art. The renderer must outlive the view.
FieldView *field_view_create(SDL_Renderer *renderer, Problem *problem);

// A view with a camera of its own that shares the other's art and painted ground, for up to four
// players of one level in one window. Drawing another level repaints the ground. Views may be
// destroyed in any order.
FieldView *field_view_create_beside(const FieldView *other);

void field_view_destroy(FieldView *view);

// A calm view has no camera lead or glide, particles, weather or small creatures, and its clouds,
// grass, trees, water and lanterns stand still.
void field_view_set_calm(FieldView *view, bool calm);

// A close view shows less of the field, for a quarter of a window.
void field_view_set_close(FieldView *view, bool close);

// Frames the dog, or a small field, in what is left by a panel that covers so many pixels at the
// right and at the foot.
void field_view_set_covered(FieldView *view, Vec covered);

// Fills the renderer's current viewport. `now` moves the water, effects and camera.
void field_view_draw(FieldView *view, const Scene *scene, Micros now);

// As of the last draw: where a world point is in the viewport, and the world pixels in sight.
Point field_view_to_screen(const FieldView *view, Point world);
SDL_FRect field_view_sight(const FieldView *view);

// Each draws one figure by itself, for menus and the HUD: in the middle of `where`, at the largest
// whole scale that fits, or else at 1. Only a wolf and a cart heed the figure, among things.
void field_view_draw_dog(FieldView *view, int32_t coat, const Figure *figure, SDL_Rect where);
void field_view_draw_sheep(FieldView *view, const Figure *figure, SDL_Rect where);
void field_view_draw_black_sheep(FieldView *view, const Figure *figure, SDL_Rect where);
void field_view_draw_thing(FieldView *view, KindId kind, const Figure *figure, SDL_Rect where);

// The colour that goes with a coat, for name tags and markers.
SDL_Color coat_colour(int32_t coat);

// The colour of a kind of ground seen from afar, for a minimap.
SDL_Color ground_colour(CountryId id, Ground ground);
