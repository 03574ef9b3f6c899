#include "hud/bearings.h"

#include "hud/overlay.h"

Point find_fold(const Level *level) {
    Vec sum = {0, 0};
    int32_t count = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (level->ground[i] == GROUND_FOLD) {
            sum = vec_add(sum, (Vec){i % level->width, i / level->width});
            count++;
        }
    }
    const Vec middle = vec_scale(sum, 1, max32(count, 1));
    Vec nearest = middle;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const Vec tile = {i % level->width, i / level->width};
        if (level->ground[i] == GROUND_FOLD && vec_length(vec_sub(tile, middle)) < least) {
            least = vec_length(vec_sub(tile, middle));
            nearest = tile;
        }
    }
    return (Point){((float)nearest.x + 0.5F) * TILE_SIZE, ((float)nearest.y + 0.5F) * TILE_SIZE};
}

typedef struct {
    const Overview *overview;
    SDL_FRect sight;
    bool known[OVERVIEW_SIDE][OVERVIEW_SIDE]; // cells of the flocks that are partly in sight
    Vec found[OVERVIEW_SIDE * OVERVIEW_SIDE]; // the same cells, as a list
    int32_t found_count;
    float distances[MOST_STRAYS]; // by side, 0 for none
    Point places[MOST_STRAYS];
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
        for (int32_t side = FACING_RIGHT; side <= FACING_UP; side++) {
            const Vec next = vec_add(search->found[i], facing_step((Facing)side));
            if (box_contains(grid, next) && overview->crowd[next.y][next.x] > 0) {
                know(search, next);
            }
        }
    }
}

static void consider(Search *search, Point place) {
    const Vec cell = cell_of(search->overview, place);
    if (search->known[cell.y][cell.x] || in_sight(search, place)) {
        return;
    }
    const SDL_FPoint middle = area_middle(search->sight);
    const Point away = {place.x - middle.x, place.y - middle.y};
    const Facing side =
        facing_of((Vec){(int32_t)(away.x * search->sight.h), (int32_t)(away.y * search->sight.w)});
    if (search->distances[side] == 0 || point_size(away) < search->distances[side]) {
        search->distances[side] = point_size(away);
        search->places[side] = place;
    }
}

int32_t find_strays(const Scene *scene, SDL_FRect sight, Point strays[MOST_STRAYS]) {
    const Overview *overview = &scene->overview;
    Search search = {.overview = overview, .sight = sight};
    const SceneSheep *end = scene->sheep + scene->sheep_count;
    for (const SceneSheep *sheep = scene->sheep; sheep < end; sheep++) {
        if (!sheep->penned && in_sight(&search, figure_middle(&sheep->figure))) {
            know(&search, cell_of(overview, figure_middle(&sheep->figure)));
        }
    }
    spread_through_flocks(&search);
    // Sheep just out of sight are known exactly, and the rest to a cell.
    for (const SceneSheep *sheep = scene->sheep; sheep < end; sheep++) {
        if (!sheep->penned) {
            consider(&search, figure_middle(&sheep->figure));
        }
    }
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            if (overview->crowd[row][column] > 0) {
                consider(&search, overview_cell_middle(overview, column, row));
            }
        }
    }
    int32_t count = 0;
    for (int32_t side = 0; side < MOST_STRAYS; side++) {
        if (search.distances[side] > 0) {
            strays[count++] = search.places[side];
        }
    }
    return count;
}
