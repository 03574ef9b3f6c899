#include "hud/hud.h"

#include <math.h>

#include "hud/bearings.h"
#include "hud/parts.h"

enum { CHEER = 350 * MILLISECOND };

static void follow_round(Hud *hud, const Scene *scene, Micros now) {
    if (!hud->begun || scene->round != hud->round) {
        level_map_release(&hud->map);
        *hud = (Hud){.begun = true,
                     .round = scene->round,
                     .penned = scene->penned,
                     .arrived_at = hud->begun ? hud->arrived_at : now,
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
    draw_stamina(overlay);
    draw_fold_count(overlay, fmaxf(1 - (float)(facts->now - hud->penned_at) / CHEER, 0));
    draw_clock(overlay);
    draw_minimap(overlay, &hud->map);
    if (facts->link.struggling) {
        draw_link_warning(overlay);
    }
    if (facts->figures) {
        draw_link_figures(overlay, &facts->link, facts->frame_time);
    }
    draw_countdown(overlay);
    draw_hints(overlay, facts->device, facts->now - hud->arrived_at);
    draw_results(overlay, facts->now - hud->herding_at);
    draw_name_tags(overlay);
    draw_markers(overlay, hud->fold);
}

void hud_release(Hud *hud) {
    level_map_release(&hud->map);
}
