#include "view/easel/easel.h"

Light easel_light(const Easel *easel, SheetId sheet, Point place) {
    const Vec middle = vec_sub(vec_scale(SHEETS[sheet].cell, 1, 2), SHEETS[sheet].anchor);
    return easel->lighting == NULL
               ? PLAIN_LIGHT
               : lighting_at(easel->lighting,
                             vec_add((Vec){(int32_t)place.x, (int32_t)place.y}, middle));
}

void easel_put(const Easel *easel, SheetId sheet, Cell cell, Point place) {
    easel_put_lit(easel, sheet, cell, place, easel_light(easel, sheet, place));
}

void easel_put_animal(const Easel *easel, SheetId sheet, Cell cell, Point place) {
    const Colour white = easel_light(easel, sheet, place).white;
    easel_put_lit(easel, sheet, cell, place, (Light){0, colour_mix(white, PLAIN_LIGHT.white, 128)});
}

void easel_put_lit(const Easel *easel, SheetId sheet, Cell cell, Point place, Light light) {
    sheet_draw(easel->art->sheets[sheet], easel->raster, cell,
               camera_to_screen(easel->camera, place), easel->camera->scale, light);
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
