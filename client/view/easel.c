#include "view/easel.h"

Colour easel_light(const Easel *easel, Point place) {
    return easel->lighting == NULL ? UNTINTED
                                   : lighting_tint(easel->lighting, point_to_pixel(place));
}

void easel_put(const Easel *easel, SheetId sheet, Cell cell, Point place) {
    const Vec middle = vec_sub(vec_scale(SHEETS[sheet].cell, 1, 2), SHEETS[sheet].anchor);
    easel_put_tinted(easel, sheet, cell, place,
                     easel_light(easel, point_plus(place, point_at(middle), 1)));
}

void easel_put_animal(const Easel *easel, SheetId sheet, Cell cell, Point place) {
    const Colour light = easel_light(easel, moved(place, SPRITE_SIZE / 2.0F, SPRITE_SIZE / 2.0F));
    easel_put_tinted(easel, sheet, cell, place, colour_mix(light, UNTINTED, 128));
}

void easel_put_tinted(const Easel *easel, SheetId sheet, Cell cell, Point place, Colour tint) {
    sheet_draw(easel->art->sheets[sheet], easel->raster, cell,
               camera_to_screen(easel->camera, place), easel->camera->scale, tint);
}

void easel_fill(const Easel *easel, Point place, Box box, Colour colour) {
    const int32_t scale = easel->camera->scale;
    const Vec at = camera_to_screen(easel->camera, place);
    const Box area = {at.x + box.x * scale, at.y + box.y * scale, box.width * scale,
                      box.height * scale};
    if (easel->raster != NULL) {
        raster_fill(easel->raster, area, colour);
        return;
    }
    SDL_Renderer *renderer = easel->art->renderer;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (uint8_t)(colour >> 16), (uint8_t)(colour >> 8),
                           (uint8_t)colour, (uint8_t)(colour >> 24));
    SDL_RenderFillRect(renderer, &(SDL_Rect){area.x, area.y, area.width, area.height});
}
