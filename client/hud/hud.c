#include "hud/hud.h"

#include <math.h>

#include "hud/parts.h"

enum { CHEER = 350 * MILLISECOND };

// The middle of the fold tile that is nearest the middle of them all: a level may have several
// folds.
static Point find_fold(const Level *level) {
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
