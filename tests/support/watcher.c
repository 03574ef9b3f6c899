#include "support/watcher.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/classic.h"

enum { PACE_SPAN = 2, FRAMES_A_STEP = 3 }; // the true pace is over this many steps each side

typedef struct {
    const Frame *before, *after;
    Box view;
} Reference;

static void judge(Watcher *watcher, int32_t index, Point place, Point true_move, Box view) {
    const bool followed = watcher->seen[index] == watcher->frames - 1 && watcher->frames > 1;
    const float moved = point_size(point_minus(place, watcher->places[index]));
    const float pace = point_size(true_move) / (2 * PACE_SPAN * FRAMES_A_STEP);
    watcher->places[index] = place;
    watcher->seen[index] = watcher->frames;
    if (!box_contains(view, point_to_pixel(place))) {
        return;
    }
    watcher->popped += !followed && index >= MAX_DOGS && watcher->frames > 60;
    if (followed && pace >= 20.0F / 60) {
        watcher->moving++;
        watcher->frozen += moved < pace / 10;
        watcher->jumped += moved > 2 * pace + 2;
    }
}

static Point move_between(int32_t from_x, int32_t from_y, int32_t to_x, int32_t to_y) {
    return (Point){(float)(to_x - from_x), (float)(to_y - from_y)};
}

static void judge_sprites(Watcher *watcher, const Scene *scene, Reference truth) {
    const Point own = scene->dogs[scene->own_dog].figure.position;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogSprite from = truth.before->dogs[k];
        const DogSprite to = truth.after->dogs[k];
        if (scene->dogs[k].present && k != scene->own_dog) {
            judge(watcher, k, scene->dogs[k].figure.position,
                  move_between(from.x, from.y, to.x, to.y), truth.view);
        }
    }
    bool overlaps = false;
    for (const SceneSheep *sheep = scene->sheep; sheep < scene->sheep + scene->sheep_count;
         sheep++) {
        const SheepSprite from = truth.before->sheep[sheep->id];
        const SheepSprite to = truth.after->sheep[sheep->id];
        judge(watcher, MAX_DOGS + sheep->id, sheep->figure.position,
              move_between(from.x, from.y, to.x, to.y), truth.view);
        overlaps |= sprites_touch(point_to_pixel(own), point_to_pixel(sheep->figure.position));
    }
    watcher->overlaps += overlaps;
}

static void watch(void *context, const Rig *rig, const Seat *seat) {
    Watcher *watcher = context;
    const Scene *scene = watcher->scene = stage_update(watcher->stage, seat->netplay, rig->now);
    for (int32_t i = 0; i < scene->event_count; i++) {
        const SceneEvent *event = &scene->events[i];
        *(event->who == scene->own_dog ? &watcher->own_barks : &watcher->other_barks) +=
            event->kind == EVENT_BARK;
    }
    if (scene->phase != PHASE_HERDING || seat_room(rig, seat) != rig_room(rig) ||
        rig_room(rig)->round.world.tick == 0) {
        return;
    }
    const Micros shown = netplay_picture_time(seat->netplay, rig->now);
    const int32_t step = min32((int32_t)(shown / STEP_TIME), rig->recorded - PACE_SPAN);
    const Vec dog = point_to_pixel(scene->dogs[scene->own_dog].figure.position);
    watcher->frames++;
    watcher->gap += netplay_input_time(seat->netplay, rig->now) - shown;
    judge_sprites(watcher, scene,
                  (Reference){&rig_truth(rig, step - PACE_SPAN)->frame,
                              &rig_truth(rig, step + PACE_SPAN)->frame,
                              view_round(&scene->level, dog, VIEW_WIDTH)});
}

void watcher_attach(Watcher *watcher, Seat *seat) {
    *watcher = (Watcher){.stage = stage_create(),
                         .places = allocate(MAX_DOGS + MAX_SHEEP, sizeof(Point)),
                         .seen = allocate(MAX_DOGS + MAX_SHEEP, sizeof(int64_t))};
    seat->watch = watch;
    seat->watcher = watcher;
}

void watcher_release(Watcher *watcher) {
    stage_destroy(watcher->stage);
    free(watcher->places);
    free(watcher->seen);
}
