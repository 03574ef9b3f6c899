#include "screens/deeds.h"

#include "hud/wording.h"
#include "ui/lettering.h"
#include "ui/theme.h"

enum { MOST_ROWS = 8, ROW_HEIGHT = 24 };

// Those who penned the most come first.
static int32_t rank_dogs(const Scene *scene, int32_t ranked[MAX_DOGS]) {
    int32_t count = 0;
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        if (scene->dogs[dog].present) {
            int32_t at = count++;
            for (;
                 at > 0 && scene->dogs[ranked[at - 1]].deeds.penned < scene->dogs[dog].deeds.penned;
                 at--) {
                ranked[at] = ranked[at - 1];
            }
            ranked[at] = dog;
        }
    }
    return count;
}

static int32_t columns_for(int32_t dogs) {
    return dogs > MOST_ROWS ? 2 : 1;
}

DeedsShape deeds_shape(const Scene *scene) {
    int32_t ranked[MAX_DOGS];
    const int32_t dogs = rank_dogs(scene, ranked);
    const int32_t columns = columns_for(dogs);
    const int32_t rows = 1 + (dogs + columns - 1) / columns;
    return (DeedsShape){columns, (float)rows * ROW_HEIGHT + 4};
}

static void draw_cells(const Canvas *canvas, Area row, const char *const cells[4],
                       TextStyle style) {
    static const float widths[4] = {[1] = 60, 54, 74};
    row = area_inset(row, GAP, 0);
    style.align = ALIGN_RIGHT;
    for (int32_t i = 3; i > 0; i--) {
        draw_text(canvas, cells[i], cut_right(&row, widths[i], 2), style);
    }
    cut_left(&row, 32, 0);
    style.align = ALIGN_LEFT;
    draw_text(canvas, cells[0], row, style);
}

void draw_deeds(const Canvas *canvas, FieldView *view, const Scene *scene, Area tables) {
    const Figure sitting = {.facing = FACING_RIGHT, .gait = GAIT_REST, .stride = -1};
    int32_t ranked[MAX_DOGS];
    const int32_t count = rank_dogs(scene, ranked);
    const int32_t columns = columns_for(count);
    for (int32_t column = 0, next = 0; column < columns; column++) {
        Area table = area_column(tables, column, columns, GAP);
        draw_cells(canvas, cut_top(&table, ROW_HEIGHT, 0),
                   (const char *[]){"", "Penned", "Barks", "Tiles run"},
                   (TextStyle){TEXT_BODY, .colour = FADED_INK});
        for (; next < count && table.h >= ROW_HEIGHT; next++) {
            const SceneDog *dog = &scene->dogs[ranked[next]];
            const Area row = cut_top(&table, ROW_HEIGHT, 0);
            const Words counts[] = {count_words(dog->deeds.penned), count_words(dog->deeds.barks),
                                    count_words(dog->deeds.tiles_run)};
            draw_cells(canvas, row,
                       (const char *[]){dog->name, counts[0].text, counts[1].text, counts[2].text},
                       (TextStyle){TEXT_BODY, .colour = dog->computer ? FADED_INK : INK});
            field_view_draw_dog(view, dog->coat, &sitting,
                                canvas_sprite_square(canvas, (Area){row.x + GAP, row.y, 24, 24}));
        }
    }
}
