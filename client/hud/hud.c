#include "hud/hud.h"

#include <math.h>

#include "hud/bearings.h"
#include "hud/parts.h"

enum {
    CHEER = 350 * MILLISECOND,
    CALL_SHOWN = 4 * SECOND,
};

static void follow_round(Hud *hud, const Scene *scene, Micros now) {
    if (!hud->begun || scene->round != hud->round) {
        level_map_release(&hud->map);
        *hud = (Hud){.begun = true,
                     .round = scene->round,
                     .penned = scene->penned,
                     .began_at = now,
                     .penned_at = now - CHEER};
        find_folds(&scene->level, hud->folds);
    }
    // The picture runs a little behind, so even a round with no countdown opens just short of zero.
    hud->counted_down = countdown_number(scene) > (hud->counted_down ? 0 : 1);
    // In a stream of sheep, each hop is let finish.
    if (scene->penned > hud->penned && now - hud->penned_at >= CHEER) {
        hud->penned_at = now;
    }
    hud->penned = scene->penned;
    for (const SceneEvent *event = scene->events; event < scene->events + scene->event_count;
         event++) {
        if (event->kind == EVENT_MARK || event->kind == EVENT_ORDER) {
            Call *calls = event->kind == EVENT_MARK ? hud->calls : hud->orders;
            calls[event->who] = (Call){event->position, now + CALL_SHOWN};
        }
    }
}

// A small field has no use for a minimap, and the clock takes its corner to keep off the grass.
Area draw_clock_and_map(Overlay *overlay, LevelMap *map) {
    if (overlay_sees_whole_field(overlay)) {
        return draw_clock(overlay, ALIGN_RIGHT);
    }
    const Area clock = draw_clock(overlay, ALIGN_CENTRE);
    draw_minimap(overlay, map);
    return clock;
}

// What the whole window shares, which has the first claim on it.
static void draw_board(Hud *hud, Overlay *overlay, const HudFacts *facts) {
    const Area count =
        draw_fold_count(overlay, fmaxf(1 - (float)(facts->now - hud->penned_at) / CHEER, 0));
    draw_losses(overlay, count);
    const Area clock = draw_clock_and_map(overlay, &hud->map);
    if (facts->link.struggling) {
        draw_link_warning(overlay, (Area){clock.x - clock.h - 8, clock.y, clock.h, clock.h});
    }
    if (facts->figures) {
        draw_link_figures(overlay, &facts->link, facts->frame_time);
    }
}

static void turn_to(Overlay *overlay, Pane pane) {
    overlay->view = pane.view;
    overlay->scene = pane.scene;
    overlay->pane = pane.area;
}

static void draw_words(const Hud *hud, Overlay *overlay, const HudFacts *facts) {
    if (!scene_is_over(overlay->scene)) {
        draw_countdown(overlay, facts->waiting, hud->counted_down);
        if (facts->shared) {
            draw_pause_wish(overlay, facts);
        }
        for (int32_t i = 0; i < facts->pane_count; i++) {
            draw_advice(overlay, facts, &facts->panes[i]);
        }
    }
    if (facts->talk != NULL) {
        draw_talk(overlay, facts->talk, facts->now);
    }
}

void hud_draw(Hud *hud, Overlay *overlay, const HudFacts *facts) {
    follow_round(hud, facts->panes[0].scene, facts->now);
    draw_dawn(overlay->canvas, facts->now - hud->began_at);
    for (int32_t i = facts->pane_count - 1; i >= 0; i--) {
        turn_to(overlay, facts->panes[i]);
        draw_stamina(overlay);
        if (facts->pane_count > 1) {
            draw_pane_owner(overlay);
        }
    }
    draw_board(hud, overlay, facts);
    if (!facts->typing) {
        draw_words(hud, overlay, facts);
    }
    for (int32_t i = 0; i < facts->pane_count; i++) {
        turn_to(overlay, facts->panes[i]);
        draw_hidden_dog(overlay);
        if (!scene_is_over(overlay->scene)) {
            make_room_for_calls(overlay, hud->calls, facts->now);
            make_room_for_calls(overlay, hud->orders, facts->now);
            draw_name_tags(overlay);
            draw_markers(overlay, hud, facts->now);
        }
    }
}

void hud_release(Hud *hud) {
    level_map_release(&hud->map);
}
