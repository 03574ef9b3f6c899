#include "hud/hud.h"

#include <math.h>

#include "hud/bearings.h"
#include "hud/parts.h"

enum {
    DAWN = 300 * MILLISECOND, // a new round brightens into view
    CHEER = 350 * MILLISECOND,
};

static void follow_round(Hud *hud, const Scene *scene, Micros now) {
    if (!hud->begun || scene->round != hud->round) {
        level_map_release(&hud->map);
        *hud = (Hud){.begun = true,
                     .round = scene->round,
                     .penned = scene->penned,
                     .arrived_at = hud->begun ? hud->arrived_at : now,
                     .began_at = now,
                     .penned_at = now - CHEER,
                     .herding_at = now,
                     .fold = find_fold(&scene->level)};
    }
    // In a stream of sheep, each hop is let finish.
    if (scene->penned > hud->penned && now - hud->penned_at >= CHEER) {
        hud->penned_at = now;
    }
    hud->penned = scene->penned;
    if (scene->phase != PHASE_WON) {
        hud->herding_at = now;
    }
}

void hud_draw(Hud *hud, Overlay *overlay, const HudFacts *facts) {
    follow_round(hud, overlay->scene, facts->now);
    if (facts->now - hud->began_at < DAWN) {
        draw_rounded(overlay->canvas, overlay->canvas->whole, 0,
                     faded(DUSK, 0.6F * (1 - (float)(facts->now - hud->began_at) / DAWN)));
    }
    draw_stamina(overlay);
    draw_fold_count(overlay, fmaxf(1 - (float)(facts->now - hud->penned_at) / CHEER, 0));
    // A small field has no use for a minimap, and the clock takes its corner to keep off the grass.
    const bool small_field = overlay_sees_whole_field(overlay);
    const Area clock = draw_clock(overlay, small_field ? ALIGN_RIGHT : ALIGN_CENTRE);
    if (!small_field) {
        draw_minimap(overlay, &hud->map);
    }
    if (facts->link.struggling) {
        draw_link_warning(overlay, (Area){clock.x - clock.h - 8, clock.y, clock.h, clock.h});
    }
    if (facts->figures) {
        draw_link_figures(overlay, &facts->link, facts->frame_time);
    }
    draw_countdown(overlay);
    draw_hints(overlay, facts->bindings, facts->device, facts->now - hud->arrived_at);
    draw_hidden_dog(overlay);
    draw_results(overlay, facts->now - hud->herding_at);
    if (overlay->scene->phase != PHASE_WON) {
        draw_name_tags(overlay);
        draw_markers(overlay, hud->fold);
    }
}

void hud_release(Hud *hud) {
    level_map_release(&hud->map);
}
