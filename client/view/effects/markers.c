#include "view/effects/markers.h"

#include "view/effects/waves.h"

enum { CROWD = 50, CROWD_REACH = 100 }; // so many sheep, within so many pixels

static const float LIFE = 4;     // seconds
static const float FALL = 0.18F; // of which it spends this dropping in
static const float FADE = 0.4F;
static const float PULSE = 0.8F;

static int32_t count_round(const Scene *scene, Point dog) {
    int32_t count = 0;
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        const Point way = point_minus(scene->sheep[i].figure.position, dog);
        count += fabsf(way.x) < CROWD_REACH && fabsf(way.y) < CROWD_REACH;
    }
    return count;
}

void markers_update(Markers *markers, const Scene *scene, float seconds) {
    for (int32_t i = 0; i < MAX_DOGS * MARKER_COUNT; i++) {
        float *remaining = &markers->of[i / MARKER_COUNT][i % MARKER_COUNT].remaining;
        *remaining = fmaxf(*remaining - seconds, 0);
    }
    const bool crowded = scene->phase == PHASE_HERDING &&
                         count_round(scene, scene->dogs[scene->own_dog].figure.position) > CROWD;
    markers->ring = fminf(fmaxf(markers->ring + (crowded ? seconds : -seconds), 0), 1);
    for (const SceneEvent *event = scene->events; event < scene->events + scene->event_count;
         event++) {
        if (event->kind == EVENT_MARK || event->kind == EVENT_ORDER) {
            const Marker marker = event->kind == EVENT_MARK ? MARKER_PIN : MARKER_FLAG;
            markers->of[event->who][marker].place = point_at(sprite_middle(event->position));
            markers->of[event->who][marker].remaining = LIFE;
        }
    }
}

static void draw_marker(Marker marker, Point place, float remaining, Colour colour,
                        const Easel *easel) {
    const float age = LIFE - remaining;
    const float opacity = fminf(remaining / FADE, 1);
    const float spread = fmodf(age, PULSE) / PULSE;
    wave_draw_ring(easel, place, 4 + 14 * spread,
                   TRANSLUCENT(colour, 255 * opacity * (1 - spread * spread)));

    // A pin floats above the head of the dog that may be standing there.
    const float height = 20 * fmaxf(1 - age / FALL, 0) + (marker == MARKER_PIN ? 4.0F : 0);
    const Cell cell = {(int32_t)marker, beat_at(easel->now, 130 * MILLISECOND, RUNNING_FRAMES),
                       false};
    easel_put_lit(easel, SHEET_MARKER, cell, moved(place, 0, -height),
                  faded((Light){0, colour}, opacity));
}

void markers_draw(const Markers *markers, const Scene *scene, const Easel *easel) {
    if (markers->ring > 0) {
        const SceneDog *own = &scene->dogs[scene->own_dog];
        const Point middle = moved(own->figure.position, SPRITE_SIZE / 2.0F, SPRITE_SIZE / 2.0F);
        wave_draw_ring(easel, middle, 12,
                       TRANSLUCENT(scarf_colour(own->coat) & 0xFFFFFF, 255 * markers->ring));
        wave_draw_ring(easel, middle, 13, TRANSLUCENT(WHITE, 150 * markers->ring));
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
            if (markers->of[k][marker].remaining > 0) {
                draw_marker(marker, markers->of[k][marker].place, markers->of[k][marker].remaining,
                            scarf_colour(scene->dogs[k].coat) & 0xFFFFFF, easel);
            }
        }
    }
}
