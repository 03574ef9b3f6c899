#include "level/level_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "level/things_check.h"
#include "sim/obstacles.h"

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
           check_range("the number of black sheep", level->black_sheep, 0, level->sheep_count - 1,
                       problem) &&
           check_range("the number of sheep to spare", level->spare_sheep, 0,
                       level->sheep_count - 1, problem) &&
           check_range("the number of props", level->prop_count, 0, MAX_PROPS, problem) &&
           check_range("the number of things", level->thing_count, 0, MAX_THINGS, problem) &&
           check_range("the number of prompts", level->prompt_count, 0, MAX_PROMPTS, problem) &&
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
        if (level->rules == RULES_CLASSIC && level->ground[tile] >= GROUND_FORD) {
            return FAIL(problem, "Classic rules have no %s, and there is some at tile (%d, %d)",
                        ground_name(level->ground[tile]), tile % level->width, tile / level->width);
        }
    }
    return true;
}

static int32_t tile_at(const Level *level, int32_t x, int32_t y) {
    return y / TILE_SIZE * level->width + x / TILE_SIZE;
}

static Vec sprite_corner(Vec sprite, int32_t corner) {
    return vec_add(sprite, vec_scale((Vec){corner % 2, corner / 2}, SPRITE_SIZE - 1, 1));
}

static bool start_overlaps(int32_t index, const char *what, Vec pixel, Problem *problem) {
    return FAIL(problem, "dog start %d overlaps the %s at tile (%d, %d): move it to open ground",
                index + 1, what, pixel.x / TILE_SIZE, pixel.y / TILE_SIZE);
}

static bool check_dog_start(const Level *level, const Obstacles *obstacles, int32_t index,
                            Problem *problem) {
    const Vec start = level->dog_starts[index];
    if (!box_is_on_field(level, sprite_box(start))) {
        return FAIL(problem, "dog start %d, at pixel (%d, %d), is off the map", index + 1, start.x,
                    start.y);
    }
    for (int32_t corner = 0; corner < 4; corner++) {
        const Vec pixel = sprite_corner(start, corner);
        const Ground ground = level->ground[tile_at(level, pixel.x, pixel.y)];
        if (ground_is_solid(ground)) {
            return start_overlaps(index, ground_name(ground), pixel, problem);
        }
    }
    const Obstacle *obstacle = obstacle_under(obstacles, ALL_THINGS, start);
    return obstacle == NULL || start_overlaps(index, kind_of(obstacle->kind)->name, start, problem);
}

static bool check_dog_starts(const Level *level, const Obstacles *obstacles, Problem *problem) {
    for (int32_t i = 0; i < level->dog_start_count; i++) {
        if (!check_dog_start(level, obstacles, i, problem)) {
            return false;
        }
    }
    return true;
}

// Marks the tiles that the first dog can walk to, with every gate open and every bramble down, and
// those under the edge of any scenery that it meets. Release the marks with free().
static bool *find_reachable(const Level *level, const Obstacles *obstacles) {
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
                queue[tail] = tile;
                tail += !scenery_takes_tile(obstacles, to);
            }
        }
    }
    free(queue);
    return reached;
}

// Classic's sheep may overlap at the edges: its own fold of six tiles holds eight.
static int32_t tiles_for(const Level *level, int32_t sheep) {
    return level->rules == RULES_CLASSIC ? (sheep * 3 + 3) / 4 : sheep;
}

static bool check_fold(const Level *level, Breed breed, const bool *reached, Problem *problem) {
    const char *fold = ground_name(breed_fold(breed));
    const int32_t sheep =
        breed == BREED_BLACK ? level->black_sheep : level->sheep_count - level->black_sheep;
    int32_t size = 0;
    int32_t last = 0;
    for (int32_t tile = 0; tile < level->width * level->height; tile++) {
        if (level->ground[tile] != breed_fold(breed)) {
            continue;
        }
        if (!reached[tile]) {
            return FAIL(problem,
                        "the %s at tile (%d, %d) cannot be reached from dog start 1, at tile "
                        "(%d, %d): open a gate between them",
                        fold, tile % level->width, tile / level->width,
                        level->dog_starts[0].x / TILE_SIZE, level->dog_starts[0].y / TILE_SIZE);
        }
        size++;
        last = tile;
    }
    if (size == 0 && sheep > 0) {
        return FAIL(problem, "there is no %s: paint one with the %s tile", fold, fold);
    }
    return size >= tiles_for(level, sheep) ||
           FAIL(problem,
                "the %s at tile (%d, %d) is too small: %d sheep need %d tiles and it has %d", fold,
                last % level->width, last / level->width, sheep, tiles_for(level, sheep), size);
}

// A plate that no dog can stand on, or a cave that no wolf can leave.
static bool check_reached(const Level *level, const bool *reached, const char *what, Vec spot,
                          Problem *problem) {
    return (box_is_on_field(level, (Box){spot.x, spot.y, 1, 1}) &&
            reached[tile_at(level, spot.x, spot.y)]) ||
           FAIL(problem, "the %s at tile (%d, %d) is not on open ground that leads to the fold",
                what, spot.x / TILE_SIZE, spot.y / TILE_SIZE);
}

static bool check_cave_mouth(const Level *level, const Obstacles *obstacles, const bool *reached,
                             Box cave, Problem *problem) {
    const Vec step = cave_doorstep(cave);
    for (int32_t corner = 0; corner < 4; corner++) {
        if (!check_reached(level, reached, "mouth of the cave", sprite_corner(step, corner),
                           problem)) {
            return false;
        }
    }
    return obstacle_under(obstacles, ALL_THINGS, step) == NULL ||
           FAIL(problem, "the mouth of the cave at tile (%d, %d) is blocked", step.x / TILE_SIZE,
                step.y / TILE_SIZE);
}

static bool check_things_reached(const Level *level, const Obstacles *obstacles,
                                 const bool *reached, Problem *problem) {
    for (const Placement *thing = level->things; thing < level->things + level->thing_count;
         thing++) {
        if (thing->kind == KIND_PLATE &&
            !check_reached(level, reached, "plate", box_middle(thing->box), problem)) {
            return false;
        }
        if (thing->kind == KIND_WOLF &&
            !check_cave_mouth(level, obstacles, reached, level->props[thing->link].box, problem)) {
            return false;
        }
    }
    return true;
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
            count += reached[tile] && !ground_is_fold(level->ground[tile]);
        }
    }
    return count;
}

static bool check_flock(const Level *level, const bool *reached, Problem *problem) {
    for (int32_t i = 0; i < level->flock_area_count; i++) {
        const Box area = level->flock_areas[i];
        if (!box_is_on_field(level, area)) {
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
    const int32_t needed = tiles_for(level, level->sheep_count);
    const int32_t room = count_grazing(level, reached, level_field(level), needed);
    return room >= needed ||
           FAIL(
               problem,
               "the field is too small: %d sheep need %d open tiles outside the fold and it has %d",
               level->sheep_count, needed, room);
}

static bool check_ways(const Level *level, const Obstacles *obstacles, Problem *problem) {
    bool *reached = find_reachable(level, obstacles);
    const bool playable = check_fold(level, BREED_WHITE, reached, problem) &&
                          check_fold(level, BREED_BLACK, reached, problem) &&
                          check_dogs_reach_fold(level, reached, problem) &&
                          check_flock(level, reached, problem) &&
                          check_things_reached(level, obstacles, reached, problem);
    free(reached);
    return playable;
}

bool level_check(const Level *level, Problem *problem) {
    if (!check_title(level, problem) || !check_counts(level, problem) ||
        !check_ground(level, problem) || !check_things(level, problem)) {
        return false;
    }
    Obstacles obstacles = obstacles_make(level);
    const bool playable =
        check_dog_starts(level, &obstacles, problem) && check_ways(level, &obstacles, problem);
    obstacles_release(&obstacles);
    return playable;
}
