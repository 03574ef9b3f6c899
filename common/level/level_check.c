#include "level/level_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static bool check_range(const char *what, int32_t value, int32_t low, int32_t high,
                        Problem *problem) {
    return (value >= low && value <= high) ||
           FAIL(problem, "%s must be from %d to %d, not %d", what, low, high, value);
}

static bool check_title(const Level *level, Problem *problem) {
    char clean[TITLE_CAPACITY];
    text_clean(clean, sizeof clean, level->title, strnlen(level->title, TITLE_CAPACITY));
    return strncmp(clean, level->title, TITLE_CAPACITY) == 0 ||
           FAIL(problem, "the title is not one plain line of text");
}

static bool check_counts(const Level *level, Problem *problem) {
    return check_range("the rules", (int32_t)level->rules, 0, RULES_COUNT - 1, problem) &&
           check_range("the width in tiles", level->width, 1, MAX_LEVEL_TILES, problem) &&
           check_range("the height in tiles", level->height, 1, MAX_LEVEL_TILES, problem) &&
           check_range("the number of sheep", level->sheep_count, 1, rules_max_sheep(level->rules),
                       problem) &&
           check_range("the number of dogs", level->intended_dogs, 1, rules_max_dogs(level->rules),
                       problem) &&
           check_range("the number of dog starts", level->dog_start_count, 1, MAX_DOGS, problem) &&
           check_range("the number of flock areas", level->flock_area_count, 0, MAX_FLOCK_AREAS,
                       problem);
}

static bool check_ground(const Level *level, Problem *problem) {
    for (int32_t tile = 0; tile < level->width * level->height; tile++) {
        if (level->ground[tile] >= GROUND_COUNT) {
            return FAIL(problem, "tile (%d, %d) is no known kind of ground", tile % level->width,
                        tile / level->width);
        }
    }
    return true;
}

static bool is_on_field(const Level *level, Box box) {
    return box.x >= 0 && box.y >= 0 && box.width > 0 && box.height > 0 &&
           box.width <= level->width * TILE_SIZE - box.x &&
           box.height <= level->height * TILE_SIZE - box.y;
}

static int32_t tile_at(const Level *level, int32_t x, int32_t y) {
    return y / TILE_SIZE * level->width + x / TILE_SIZE;
}

static bool check_dog_start(const Level *level, int32_t index, Problem *problem) {
    const Vec start = level->dog_starts[index];
    if (!is_on_field(level, (Box){start.x, start.y, SPRITE_SIZE, SPRITE_SIZE})) {
        return FAIL(problem, "dog start %d, at pixel (%d, %d), is off the map", index + 1, start.x,
                    start.y);
    }
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t column = (start.x + corner % 2 * (SPRITE_SIZE - 1)) / TILE_SIZE;
        const int32_t row = (start.y + corner / 2 * (SPRITE_SIZE - 1)) / TILE_SIZE;
        const Ground ground = level_ground(level, column, row);
        if (ground_is_solid(ground)) {
            return FAIL(problem,
                        "dog start %d overlaps the %s at tile (%d, %d): move it to open ground",
                        index + 1, ground_name(ground), column, row);
        }
    }
    return true;
}

static bool check_dog_starts(const Level *level, Problem *problem) {
    for (int32_t i = 0; i < level->dog_start_count; i++) {
        if (!check_dog_start(level, i, problem)) {
            return false;
        }
    }
    return true;
}

// Marks the tiles that the first dog can walk to. Release the marks with free().
static bool *find_reachable(const Level *level) {
    const size_t size = (size_t)level->width * (size_t)level->height;
    bool *reached = allocate(size, sizeof *reached);
    int32_t *queue = allocate(size, sizeof *queue);
    queue[0] = tile_at(level, level->dog_starts[0].x, level->dog_starts[0].y);
    reached[queue[0]] = true;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const Vec from = {queue[head] % level->width, queue[head] / level->width};
        for (Facing way = FACING_RIGHT; way <= FACING_UP; way++) {
            const Vec to = vec_add(from, facing_step(way));
            const int32_t tile = to.y * level->width + to.x;
            if (!ground_is_solid(level_ground(level, to.x, to.y)) && !reached[tile]) {
                reached[tile] = true;
                queue[tail++] = tile;
            }
        }
    }
    free(queue);
    return reached;
}

// Classic's sheep may overlap at the edges: its own fold of six tiles holds eight.
static int32_t tiles_for_flock(const Level *level) {
    return level->rules == RULES_CLASSIC ? (level->sheep_count * 3 + 3) / 4 : level->sheep_count;
}

static bool check_fold(const Level *level, const bool *reached, Problem *problem) {
    int32_t size = 0;
    int32_t last = 0;
    for (int32_t tile = 0; tile < level->width * level->height; tile++) {
        if (level->ground[tile] != GROUND_FOLD) {
            continue;
        }
        if (!reached[tile]) {
            return FAIL(problem,
                        "the fold at tile (%d, %d) cannot be reached from dog start 1, at tile "
                        "(%d, %d): open a gate between them",
                        tile % level->width, tile / level->width,
                        level->dog_starts[0].x / TILE_SIZE, level->dog_starts[0].y / TILE_SIZE);
        }
        size++;
        last = tile;
    }
    if (size == 0) {
        return FAIL(problem, "there is no fold: paint one with the fold tile");
    }
    return size >= tiles_for_flock(level) ||
           FAIL(problem,
                "the fold at tile (%d, %d) is too small: %d sheep need %d tiles and it has %d",
                last % level->width, last / level->width, level->sheep_count,
                tiles_for_flock(level), size);
}

static bool check_dogs_reach_fold(const Level *level, const bool *reached, Problem *problem) {
    for (int32_t i = 1; i < level->dog_start_count; i++) {
        const Vec start = level->dog_starts[i];
        if (!reached[tile_at(level, start.x, start.y)]) {
            return FAIL(problem, "the fold cannot be reached from dog start %d, at tile (%d, %d)",
                        i + 1, start.x / TILE_SIZE, start.y / TILE_SIZE);
        }
    }
    return true;
}

// The tiles of an area where a sheep could start, counted no further than `enough`.
static int32_t count_grazing(const Level *level, const bool *reached, Box area, int32_t enough) {
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height && count < enough; y += TILE_SIZE) {
        const int32_t last = tile_at(level, area.x + area.width - 1, y);
        for (int32_t tile = tile_at(level, area.x, y); tile <= last; tile++) {
            count += reached[tile] && level->ground[tile] != GROUND_FOLD;
        }
    }
    return count;
}

static bool check_flock(const Level *level, const bool *reached, Problem *problem) {
    for (int32_t i = 0; i < level->flock_area_count; i++) {
        const Box area = level->flock_areas[i];
        if (!is_on_field(level, area)) {
            return FAIL(problem, "flock area %d, at pixel (%d, %d), is off the map", i + 1, area.x,
                        area.y);
        }
        if (count_grazing(level, reached, area, 1) == 0) {
            return FAIL(problem,
                        "flock area %d, at tile (%d, %d), has no open ground that leads to the "
                        "fold",
                        i + 1, area.x / TILE_SIZE, area.y / TILE_SIZE);
        }
    }
    const Box field = {0, 0, level->width * TILE_SIZE, level->height * TILE_SIZE};
    const int32_t room = count_grazing(level, reached, field, tiles_for_flock(level));
    return room >= tiles_for_flock(level) ||
           FAIL(
               problem,
               "the field is too small: %d sheep need %d open tiles outside the fold and it has %d",
               level->sheep_count, tiles_for_flock(level), room);
}

bool level_check(const Level *level, Problem *problem) {
    if (!check_title(level, problem) || !check_counts(level, problem) ||
        !check_ground(level, problem) || !check_dog_starts(level, problem)) {
        return false;
    }
    bool *reached = find_reachable(level);
    const bool playable = check_fold(level, reached, problem) &&
                          check_dogs_reach_fold(level, reached, problem) &&
                          check_flock(level, reached, problem);
    free(reached);
    return playable;
}
