// Presses a patch's stamps, layer by layer.
#include "view/ground/layer.h"

#include "base/memory.h"

static void lay_out(Layer *layer, void (*furnish)(Layer *)) {
    layer->count = 0;
    for (int32_t row = -REACH; row < PATCH_TILES + REACH; row++) {
        for (int32_t column = -REACH; column < PATCH_TILES + REACH; column++) {
            layer->tile = (Vec){column, row};
            layer->world = vec_add(layer->survey->origin, layer->tile);
            furnish(layer);
        }
    }
}

void paint_scenery(Patch *patch, Patch *blown, const Survey *survey, const SDL_Surface *stamps) {
    static const struct {
        void (*furnish)(Layer *);
        Vec shadow;
    } layers[] = {{furnish_flat, {0, 0}},
                  {furnish_undergrowth, {1, 1}},
                  {furnish_low, {3, 2}},
                  {furnish_tall, {4, 3}}};
    *blown = *patch;
    Layer layer = {.survey = survey};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        lay_out(&layer, layers[i].furnish);
        press_stamps(patch, blown, stamps, layer.placed, layer.count, layers[i].shadow);
    }
}
