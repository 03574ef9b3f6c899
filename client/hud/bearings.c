#include "hud/bearings.h"

#include "hud/overlay.h"

static Box spanning(Box a, Box b) {
    const Vec first = {min32(a.x, b.x), min32(a.y, b.y)};
    return (Box){first.x, first.y, max32(a.x + a.width, b.x + b.width) - first.x,
                 max32(a.y + a.height, b.y + b.height) - first.y};
}

static void add_fold_tile(Folds *folds, Box tile) {
    for (Box *fold = folds->boxes; fold < folds->boxes + folds->count; fold++) {
        if (boxes_overlap(*fold, box_grown(tile, 1, 1))) {
            *fold = spanning(*fold, tile);
            return;
        }
    }
    if (folds->count < MOST_FOLDS) {
        folds->boxes[folds->count++] = tile;
    }
}

void find_folds(const Level *level, Folds folds[BREED_COUNT]) {
    for (Breed breed = 0; breed < BREED_COUNT; breed++) {
        folds[breed].count = 0;
        for (int32_t i = 0; i < level->width * level->height; i++) {
            if (level->ground[i] == breed_fold(breed)) {
                add_fold_tile(&folds[breed],
                              (Box){i % level->width * TILE_SIZE, i / level->width * TILE_SIZE,
                                    TILE_SIZE, TILE_SIZE});
            }
        }
    }
}

// A sliver at the edge of the window could be missed, or be under the HUD.
static bool shows_plainly(Box fold, Box sight) {
    return box_contains(sight, box_middle(fold)) ||
           boxes_overlap(fold, box_grown(sight, -2 * TILE_SIZE, -2 * TILE_SIZE));
}

bool find_unseen_fold(const Folds *folds, SDL_FRect sight, Point *middle) {
    const Box seen = {(int32_t)sight.x, (int32_t)sight.y, (int32_t)sight.w, (int32_t)sight.h};
    int32_t least = INT32_MAX;
    for (const Box *fold = folds->boxes; fold < folds->boxes + folds->count; fold++) {
        if (shows_plainly(*fold, seen)) {
            return false;
        }
        const Vec at = box_middle(*fold);
        const int32_t distance = vec_length(vec_sub(at, box_middle(seen)));
        if (distance < least) {
            least = distance;
            *middle = (Point){(float)at.x, (float)at.y};
        }
    }
    return folds->count > 0;
}

typedef struct {
    const Overview *overview;
    SDL_FRect sight;
    bool grazed[OVERVIEW_SIDE][OVERVIEW_SIDE]; // by a sheep in the scene, which is fresher
    bool known[OVERVIEW_SIDE][OVERVIEW_SIDE];  // cells of flocks that need no more looking for
    Vec found[OVERVIEW_SIDE * OVERVIEW_SIDE];  // the same cells, as a list
    int32_t found_count;
    float least_distance; // of those considered so far
    Point nearest;
} Search;

static bool in_sight(const Search *search, Point place) {
    return SDL_PointInFRect(&(SDL_FPoint){place.x, place.y}, &search->sight);
}

static Vec cell_of(const Overview *overview, Point place) {
    return (Vec){clamp32((int32_t)place.x / overview->cell_size, 0, overview->columns - 1),
                 clamp32((int32_t)place.y / overview->cell_size, 0, overview->rows - 1)};
}

static void know(Search *search, Vec cell) {
    if (!search->known[cell.y][cell.x]) {
        search->known[cell.y][cell.x] = true;
        search->found[search->found_count++] = cell;
    }
}

static void spread_through_flocks(Search *search) {
    const Overview *overview = search->overview;
    const Box grid = {0, 0, overview->columns, overview->rows};
    for (int32_t i = 0; i < search->found_count; i++) {
        for (int32_t round = 0; round < 9; round++) {
            const Vec next = vec_add(search->found[i], (Vec){round % 3 - 1, round / 3 - 1});
            if (box_contains(grid, next) &&
                (overview->crowd[next.y][next.x] > 0 || search->grazed[next.y][next.x])) {
                know(search, next);
            }
        }
    }
}

static void consider(Search *search, Point place) {
    const Vec cell = cell_of(search->overview, place);
    const SDL_FPoint middle = area_middle(search->sight);
    const float distance = point_size(point_minus(place, (Point){middle.x, middle.y}));
    if (distance < search->least_distance && !search->known[cell.y][cell.x] &&
        !in_sight(search, place)) {
        search->least_distance = distance;
        search->nearest = place;
    }
}

// Sheep just out of sight are known exactly, and the rest to a cell.
static bool find_nearest(Search *search, const Scene *scene) {
    search->least_distance = INFINITY;
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        if (!scene->sheep[i].penned) {
            consider(search, figure_middle(&scene->sheep[i].figure));
        }
    }
    for (int32_t row = 0; row < scene->overview.rows; row++) {
        for (int32_t column = 0; column < scene->overview.columns; column++) {
            if (scene->overview.crowd[row][column] > 0) {
                consider(search, overview_cell_middle(&scene->overview, column, row));
            }
        }
    }
    return search->least_distance < INFINITY;
}

int32_t find_strays(const Scene *scene, SDL_FRect sight, Point strays[MOST_STRAYS]) {
    Search search = {.overview = &scene->overview, .sight = sight};
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        const Point place = figure_middle(&scene->sheep[i].figure);
        const Vec cell = cell_of(search.overview, place);
        search.grazed[cell.y][cell.x] |= !scene->sheep[i].penned;
        if (!scene->sheep[i].penned && in_sight(&search, place)) {
            know(&search, cell);
        }
    }
    for (int32_t count = 0; count < MOST_STRAYS; count++) {
        spread_through_flocks(&search);
        if (!find_nearest(&search, scene)) {
            return count;
        }
        strays[count] = search.nearest;
        know(&search, cell_of(search.overview, search.nearest));
    }
    return MOST_STRAYS;
}
