// One frame of the HUD: what its parts draw from, and the room that they have taken so far.
#pragma once

#include "hud/figures.h"
#include "input/bindings.h"
#include "ui/lettering.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/field_view.h"

enum { HUD_MARGIN = 14, MAX_CLAIMS = 160 };

// One player's share of the window.
typedef struct {
    FieldView *view; // which has just drawn the scene
    const Scene *scene;
    Area area;
    Scheme scheme; // what they are playing with
    Micros stayed; // since they came in
} Pane;

typedef struct {
    const Canvas *canvas;
    FieldView *view; // these three are those of the pane that is being drawn on
    const Scene *scene;
    Area pane; // set by hud_draw
    int32_t claim_count;
    Area claims[MAX_CLAIMS];
} Overlay;

// Parts with a place of their own claim it, so that tags and markers keep out of their way.
void overlay_claim(Overlay *overlay, Area area);
bool overlay_is_free(const Overlay *overlay, Area area);

// Moves a plate up or down until it is clear of the others. False if it leaves the window.
bool overlay_slide_clear(const Overlay *overlay, Area *plate, float step);

// Claims an area and draws the dark plate that the HUD's text stands on.
void overlay_plate(Overlay *overlay, Area area, float opacity);

// The canvas less the margin.
Area overlay_bounds(const Overlay *overlay);

// Where a world point is on the canvas.
SDL_FPoint overlay_locate(const Overlay *overlay, Point world);

bool overlay_sees(const Overlay *overlay, Point world);

// All of it but the border, that is.
bool overlay_sees_whole_field(const Overlay *overlay);

static inline bool scene_is_over(const Scene *scene) {
    return scene->phase == PHASE_WON || scene->phase == PHASE_LOST;
}

// Whether one of the level's things is a wolf that is out after the flock.
static inline bool wolf_is_about(const Scene *scene, int32_t thing) {
    return scene->level.things[thing].kind == KIND_WOLF &&
           thing_heeds_barks(scene->things[thing].state);
}

static inline Point overview_cell_middle(const Overview *overview, int32_t column, int32_t row) {
    const float size = (float)overview->cell_size;
    return (Point){((float)column + 0.5F) * size, ((float)row + 0.5F) * size};
}

static inline float seconds_of(Micros time) {
    return (float)time / (float)SECOND;
}
