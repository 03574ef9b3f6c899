// The table of what each dog did in a round.
#pragma once

#include "ui/canvas.h"
#include "view/field_view.h"

typedef struct {
    int32_t columns; // a large team's table is in two halves, side by side
    float height;
} DeedsShape;

DeedsShape deeds_shape(const Scene *scene);

void draw_deeds(const Canvas *canvas, FieldView *view, const Scene *scene, Area tables);
