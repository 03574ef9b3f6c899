#include "backdrop/backdrop.h"

#include <stdlib.h>

#include "backdrop/farmyard.h"
#include "base/memory.h"
#include "herder/team.h"
#include "hud/figures.h"
#include "level/level_file.h"
#include "protocol/message.h"
#include "ui/shapes.h"

enum {
    HEAD_START_STEPS = 2 * STEPS_PER_SECOND, // so that the dogs are at work when first seen
    HERDING_FOR = 12 * SECOND,
    SLOWING_FOR = 2 * SECOND,
    RESTING_FOR = 2 * SECOND, // after a win
    POSING_GAP = 2 * TILE_SIZE,
};

struct Backdrop {
    FieldView *view;
    Terrain terrain;
    World world;
    Team team;
    int32_t dogs, first_coat;
    Frame before, after; // the picture lies between these two steps
    Micros now, into_step;
    Micros cut_at; // when the latest win gives way to a new flock; 0 before the first
    Scene scene;   // owns the level
};

static void step(Backdrop *backdrop) {
    for (int32_t tick = 0; tick < TICKS_PER_STEP; tick++) {
        DogInput inputs[MAX_DOGS] = {{0}};
        team_steer(&backdrop->team, backdrop->world.present, &backdrop->world, &backdrop->after,
                   inputs);
        world_tick(&backdrop->world, inputs);
    }
    const Frame spare = backdrop->before;
    backdrop->before = backdrop->after;
    backdrop->after = spare;
    frame_capture(&backdrop->after, &backdrop->world);
}

static bool place_animals(Backdrop *backdrop, Problem *problem) {
    team_release(&backdrop->team);
    if (!world_start(&backdrop->world, ++backdrop->scene.round, dog_set_first(backdrop->dogs),
                     problem)) {
        return false;
    }
    frame_capture(&backdrop->before, &backdrop->world);
    frame_capture(&backdrop->after, &backdrop->world);
    return true;
}

static void take_head_start(Backdrop *backdrop) {
    for (int32_t i = 0; i < HEAD_START_STEPS; i++) {
        step(backdrop);
    }
}

// As they are before any trigger: gates shut, brambles whole, wolves and carts out of sight.
static void place_things(Scene *scene) {
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        const Placement *thing = &scene->level.things[i];
        scene->things[i] =
            (SceneThing){{.position = {(float)thing->box.x, (float)thing->box.y}, .stride = -1},
                         THING_IDLE,
                         .visible = (kind_of(thing->kind)->flags & KIND_VISIBLE) != 0,
                         .amount = thing->kind == KIND_BRAMBLE ? 1 : 0};
    }
}

// Takes the view and the level over.
static Backdrop *make(FieldView *view, Level loaded, int32_t dogs, Problem *problem) {
    Backdrop *backdrop = allocate(1, sizeof *backdrop);
    backdrop->dogs = dogs;
    backdrop->scene = (Scene){.level = loaded,
                              .phase = PHASE_HERDING,
                              .sheep_count = loaded.sheep_count,
                              .sheep = allocate((size_t)loaded.sheep_count, sizeof(SceneSheep))};
    place_things(&backdrop->scene);
    const Level *level = &backdrop->scene.level;
    backdrop->terrain = terrain_make(level);
    backdrop->world = world_make(level, &backdrop->terrain);
    backdrop->before = frame_make(level);
    backdrop->after = frame_make(level);
    backdrop->view = view;
    if (!place_animals(backdrop, problem)) {
        backdrop_destroy(backdrop);
        return NULL;
    }
    return backdrop;
}

Backdrop *backdrop_create(SDL_Renderer *renderer, Problem *problem) {
    FieldView *view = field_view_create(renderer, problem);
    if (view == NULL) {
        return NULL;
    }
    const Level farm = farmyard_make();
    Backdrop *backdrop = make(view, farm, farm.intended_dogs, problem);
    if (backdrop != NULL) {
        backdrop->scene.own_dog = MAX_DOGS - 1; // which is absent, so the camera stays put
        take_head_start(backdrop);
    }
    return backdrop;
}

// Stands the dog a little short of the nearest sheep, so that the flock is in the picture.
static void approach_flock(Backdrop *backdrop) {
    const Frame *frame = &backdrop->after;
    const Vec start = {frame->dogs[0].x, frame->dogs[0].y};
    Vec way = {INT16_MAX, 0};
    for (int32_t id = 0; id < frame->sheep_count; id++) {
        const Vec to_sheep = vec_sub((Vec){frame->sheep[id].x, frame->sheep[id].y}, start);
        way = vec_length(to_sheep) < vec_length(way) ? to_sheep : way;
    }
    const Vec spot = vec_add(start, vec_with_length(way, max32(vec_length(way) - POSING_GAP, 0)));
    if (!ground_is_solid(level_ground(&backdrop->scene.level,
                                      (spot.x + SPRITE_SIZE / 2) / TILE_SIZE,
                                      (spot.y + SPRITE_SIZE / 2) / TILE_SIZE))) {
        DogSprite *dog = &backdrop->after.dogs[0];
        dog->x = (uint16_t)spot.x;
        dog->y = (uint16_t)spot.y;
        dog->facing = (uint8_t)facing_of(way);
        backdrop->before.dogs[0] = *dog;
    }
}

Backdrop *backdrop_create_still(const Backdrop *beside, const char *level, int32_t coat,
                                Problem *problem) {
    Level loaded;
    if (!level_load(level, &loaded, problem)) {
        return NULL;
    }
    Backdrop *backdrop = make(field_view_create_beside(beside->view), loaded, 1, problem);
    if (backdrop != NULL) {
        backdrop->first_coat = coat;
        approach_flock(backdrop);
    }
    return backdrop;
}

void backdrop_destroy(Backdrop *backdrop) {
    if (backdrop != NULL) {
        field_view_destroy(backdrop->view);
        frame_release(&backdrop->after);
        frame_release(&backdrop->before);
        team_release(&backdrop->team);
        world_release(&backdrop->world);
        terrain_release(&backdrop->terrain);
        level_release(&backdrop->scene.level);
        free(backdrop->scene.sheep);
        free(backdrop);
    }
}

// The picture is darkest as a new flock is put out.
static Micros time_from_cut(const Backdrop *backdrop) {
    return backdrop->cut_at > 0 ? llabs(backdrop->now - backdrop->cut_at) : RESTING_FOR;
}

// It never comes to a standstill in the dark.
bool backdrop_advance(Backdrop *backdrop, Micros passed, Micros unattended) {
    const Micros pace = time_from_cut(backdrop) < SECOND / 2
                            ? SLOWING_FOR
                            : clamp64(HERDING_FOR + SLOWING_FOR - unattended, 0, SLOWING_FOR);
    const Micros advance = min64(passed, STEP_TIME * 2) * pace / SLOWING_FOR;
    backdrop->now += advance;
    for (backdrop->into_step += advance; backdrop->into_step >= STEP_TIME;
         backdrop->into_step -= STEP_TIME) {
        step(backdrop);
    }
    Problem unheeded; // a flock that does not fit leaves the last picture up for another try
    const bool won = world_won(&backdrop->world);
    if (won && backdrop->now > backdrop->cut_at + RESTING_FOR) {
        backdrop->cut_at = backdrop->now + RESTING_FOR;
    } else if (won && backdrop->now >= backdrop->cut_at && place_animals(backdrop, &unheeded)) {
        take_head_start(backdrop);
    }
    return pace > 0;
}

void backdrop_set_time(Backdrop *backdrop, Micros now) {
    backdrop->now = now;
}

Figure backdrop_figure(const Backdrop *backdrop, Facing facing, Gait gait) {
    return figure_at(backdrop->now, facing, gait);
}

static Figure between(const Backdrop *backdrop, Figure figure, Vec from, Vec to, int32_t id) {
    const float share = (float)backdrop->into_step / STEP_TIME;
    const Point moved = {(float)(to.x - from.x), (float)(to.y - from.y)};
    figure.position = point_plus((Point){(float)from.x, (float)from.y}, moved, share);
    figure.velocity = point_times(moved, STEPS_PER_SECOND);
    figure.stride += figure.stride >= 0 ? id : 0; // out of step with its neighbours
    return figure;
}

void backdrop_draw(Backdrop *backdrop, const Canvas *canvas) {
    Scene *scene = &backdrop->scene;
    for (int32_t dog = 0; dog < backdrop->dogs; dog++) {
        const DogSprite from = backdrop->before.dogs[dog];
        const DogSprite to = backdrop->after.dogs[dog];
        const Figure pose = backdrop_figure(backdrop, to.facing, to.gait);
        scene->dogs[dog].present = true;
        scene->dogs[dog].coat = backdrop->first_coat + dog;
        scene->dogs[dog].figure =
            between(backdrop, pose, (Vec){from.x, from.y}, (Vec){to.x, to.y}, dog);
    }
    for (int32_t id = 0; id < scene->sheep_count; id++) {
        const SheepSprite from = backdrop->before.sheep[id];
        const SheepSprite to = backdrop->after.sheep[id];
        const Figure pose = backdrop_figure(backdrop, look_facing(to.look), look_gait(to.look));
        scene->sheep[id] = (SceneSheep){
            .figure = between(backdrop, pose, (Vec){from.x, from.y}, (Vec){to.x, to.y}, id),
            .id = (uint16_t)id,
            .black = id < scene->level.black_sheep,
            .penned = (to.look & LOOK_PENNED) != 0};
    }
    field_view_draw(backdrop->view, scene, backdrop->now);
    draw_dawn(canvas, time_from_cut(backdrop));
}

const Level *backdrop_level(const Backdrop *backdrop) {
    return &backdrop->scene.level;
}

FieldView *backdrop_view(const Backdrop *backdrop) {
    return backdrop->view;
}
