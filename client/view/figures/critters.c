#include "view/figures/critters.h"

#include "base/memory.h"
#include "view/space/noise.h"
#include "view/space/salts.h"

enum { DOG_FRIGHT = 52, SHEEP_FRIGHT = 16 }; // pixels

static const float SHY_SECONDS = 9;
static const float LEAVING_SECONDS[CRITTER_COUNT] = {
    [CRITTER_RABBIT] = 0.25F, [CRITTER_SPARROW] = 1.3F};

static bool is_amid(const Level *level, Vec pixel, Ground ground) {
    const Box around = {-1, -1, 3, 3};
    for (int32_t i = 0; i < 9; i++) {
        const Vec near = vec_add(pixel, vec_scale(box_cell(around, i), TILE_SIZE, 1));
        if (!box_contains(level_field(level), near) || ground_at(level, near) != ground) {
            return false;
        }
    }
    return true;
}

static bool is_near_prop(const Level *level, Vec pixel) {
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        if (box_contains(box_grown(prop->box, TILE_SIZE, TILE_SIZE), pixel)) {
            return true;
        }
    }
    return false;
}

// `luck` is from 0 to 99.
static Critter dweller(const Level *level, Vec home, uint32_t luck) {
    const Vec middle = sprite_middle(point_at(home));
    if (is_near_prop(level, middle)) {
        return CRITTER_COUNT;
    }
    if (is_amid(level, middle, GROUND_WATER)) {
        return luck < 40 ? CRITTER_DUCK : CRITTER_COUNT;
    }
    if (!is_amid(level, middle, GROUND_GRASS)) {
        return CRITTER_COUNT;
    }
    if (luck < 3) {
        return CRITTER_RABBIT;
    }
    return luck < 8 && !level->night ? CRITTER_SPARROW : CRITTER_COUNT;
}

static bool is_within(Vec home, const Figure *figure, int32_t reach) {
    const Point way = point_minus(figure->position, point_at(home));
    return fabsf(way.x) < (float)reach && fabsf(way.y) < (float)reach;
}

static bool is_disturbed(const Resident *resident, const Scene *scene) {
    if (resident->kind != CRITTER_RABBIT && resident->kind != CRITTER_SPARROW) {
        return false;
    }
    for (const SceneDog *dog = scene->dogs; dog < scene->dogs + MAX_DOGS; dog++) {
        const int32_t reach = dog->figure.gait == GAIT_CREEP ? SHEEP_FRIGHT : DOG_FRIGHT;
        if (dog->present && is_within(resident->home, &dog->figure, reach)) {
            return true;
        }
    }
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        if (is_within(resident->home, &scene->sheep[i].figure, SHEEP_FRIGHT)) {
            return true;
        }
    }
    return false;
}

static Resident settle(const Scene *scene, Vec square) {
    const uint32_t bits = scatter(square.x, square.y, HOMES);
    const Vec home = {square.x * RANGE + (int32_t)(bits >> 8) % RANGE,
                      square.y * RANGE + (int32_t)(bits >> 20) % RANGE};
    Resident resident = {dweller(&scene->level, home, bits % 100), home, 0, 0};
    resident.away = is_disturbed(&resident, scene) ? 1 : 0;
    return resident;
}

static int32_t slot_of(Vec square) {
    return floor_remainder(square.y, RANGE_ROWS) * RANGE_COLUMNS +
           floor_remainder(square.x, RANGE_COLUMNS);
}

void critters_update(Critters *critters, const Scene *scene, Box sight, float seconds) {
    const Box squares = squares_under(box_grown(sight, RANGE / 2, RANGE / 2), RANGE);
    for (int32_t i = 0; i < squares.width * squares.height; i++) {
        const Vec square = box_cell(squares, i);
        Resident *resident = &critters->residents[slot_of(square)];
        if (!box_contains(critters->squares, square)) {
            *resident = settle(scene, square);
        }
        resident->shy =
            is_disturbed(resident, scene) ? SHY_SECONDS : fmaxf(resident->shy - seconds, 0);
        if (resident->shy > 0 || resident->away > 0) {
            const float step = seconds / LEAVING_SECONDS[resident->kind];
            resident->away =
                fminf(fmaxf(resident->away + (resident->shy > 0 ? step : -step), 0), 1);
        }
    }
    critters->squares = squares;
}

// Ducks and hens potter round their home.
static void draw_wanderer(Critter kind, Point home, uint32_t character, const Easel *easel) {
    enum { ROUND = 24 * SECOND };
    const float turn = TURN * (float)(((uint64_t)easel->now + character) % ROUND) / (float)ROUND;
    const Cell cell = {(int32_t)kind,
                       beat_at(easel->now + character, 310 * MILLISECOND, CRITTER_FRAMES),
                       cosf(turn) > 0};
    easel_put(easel, SHEET_CRITTERS, cell, moved(home, 8 * sinf(turn), 3 * cosf(2 * turn)));
}

// Its first two frames are at ease, and the others leaving.
static void draw_sparrow(const Resident *resident, Point home, uint32_t character,
                         const Easel *easel) {
    const float away = resident->away;
    const float way = (resident->home.x & 1) != 0 ? 1 : -1;
    const Micros time = easel->now + character;
    const int32_t frame =
        away > 0 ? 2 + beat_at(time, 70 * MILLISECOND, 2) : beat_at(time, 170 * MILLISECOND, 7) < 2;
    const Point place =
        moved(home, way * away * (float)(90 + character % 50), -away * (30 + 70 * away));
    const bool mirrored =
        away > 0 ? (way > 0) == (resident->shy > 0) : beat_at(time, 2 * SECOND, 2) != 0;
    easel_put_lit(easel, SHEET_CRITTERS, (Cell){CRITTER_SPARROW, frame, mirrored}, place,
                  faded(easel_light(easel, SHEET_CRITTERS, place), fminf(4 - 4 * away, 1)));
}

static void draw_rabbit(const Resident *resident, uint32_t character, const Easel *easel) {
    const int32_t nibbling = beat_at(easel->now + character, 400 * MILLISECOND, 5) < 2;
    const int32_t frame = resident->away > 0 ? 2 + (resident->away == 1) : nibbling;
    easel_put(easel, SHEET_CRITTERS, (Cell){CRITTER_RABBIT, frame, (character & 1) != 0},
              point_at(resident->home));
}

static void draw_resident(const Resident *resident, const Easel *easel) {
    const Point home = point_at(resident->home);
    const uint32_t character = scatter(resident->home.x, resident->home.y, HOMES);
    if (resident->kind == CRITTER_RABBIT) {
        draw_rabbit(resident, character, easel);
    } else if (resident->kind == CRITTER_DUCK) {
        draw_wanderer(CRITTER_DUCK, home, character, easel);
    } else if (resident->kind == CRITTER_SPARROW) {
        draw_sparrow(resident, moved(home, 0, -5), character, easel);
        draw_sparrow(resident, moved(home, 10, 1), character >> 1, easel);
        draw_sparrow(resident, moved(home, -8, 5), character >> 2, easel);
    }
}

// They keep to the yard, in the crook of the barn.
static void draw_hens(const Level *level, Box barn, const Easel *easel) {
    static const Vec haunts[] = {{62, 54}, {90, 62}, {68, 76}};
    for (size_t i = 0; i < COUNT_OF(haunts); i++) {
        const Vec home = vec_add((Vec){barn.x, barn.y}, haunts[i]);
        if (!ground_is_solid(ground_at(level, sprite_middle(point_at(home))))) {
            draw_wanderer(CRITTER_HEN, point_at(home), scatter(home.x, home.y, HOMES), easel);
        }
    }
}

void critters_draw(const Critters *critters, const Level *level, const Easel *easel) {
    for (int32_t i = 0; i < critters->squares.width * critters->squares.height; i++) {
        draw_resident(&critters->residents[slot_of(box_cell(critters->squares, i))], easel);
    }
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        if (prop->kind == KIND_BARN && !level->night) {
            draw_hens(level, prop->box, easel);
        }
    }
}
