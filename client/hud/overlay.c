#include "hud/overlay.h"

#include "ui/skins.h"

void overlay_claim(Overlay *overlay, Area area) {
    if (overlay->claim_count < MAX_CLAIMS) {
        overlay->claims[overlay->claim_count++] = area;
    }
}

bool overlay_is_free(const Overlay *overlay, Area area) {
    for (int32_t i = 0; i < overlay->claim_count; i++) {
        if (SDL_HasIntersectionF(&area, &overlay->claims[i])) {
            return false;
        }
    }
    return true;
}

bool overlay_slide_clear(const Overlay *overlay, Area *plate, float step) {
    while (!overlay_is_free(overlay, area_inset(*plate, 0, -1))) {
        plate->y += step;
    }
    return plate->y >= 0 && plate->y + plate->h <= overlay->canvas->whole.h;
}

void overlay_plate(Overlay *overlay, Area area, float opacity) {
    overlay_claim(overlay, area);
    draw_skin(overlay->canvas, area, SKIN_PLATE, opacity);
}

Area overlay_bounds(const Overlay *overlay) {
    return area_inset(overlay->canvas->whole, HUD_MARGIN, HUD_MARGIN);
}

SDL_FPoint overlay_locate(const Overlay *overlay, Point world) {
    const Point pixel = field_view_to_screen(overlay->view, world);
    return (SDL_FPoint){overlay->pane.x + pixel.x / overlay->canvas->scale,
                        overlay->pane.y + pixel.y / overlay->canvas->scale};
}

bool overlay_sees(const Overlay *overlay, Point world) {
    const SDL_FRect sight = field_view_sight(overlay->view);
    return SDL_PointInFRect(&(SDL_FPoint){world.x, world.y}, &sight);
}

bool overlay_sees_whole_field(const Overlay *overlay) {
    const Level *level = &overlay->scene->level;
    const SDL_FRect sight = field_view_sight(overlay->view);
    return (float)((level->width - 2) * TILE_SIZE) <= sight.w &&
           (float)((level->height - 2) * TILE_SIZE) <= sight.h;
}
