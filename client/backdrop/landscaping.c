#include "backdrop/landscaping.h"

#include <math.h>

Ground plot_over(Plot plot, Vec tile, Ground under) {
    const Vec off = vec_sub(tile, plot.middle);
    if (!ground_is_fold(plot.ground)) {
        const float out = hypotf((float)off.x / ((float)plot.reach.x + 0.5F),
                                 (float)off.y / ((float)plot.reach.y + 0.5F));
        return out <= 1 ? plot.ground : under;
    }
    const int32_t out = max32(abs32(off.x) - plot.reach.x, abs32(off.y) - plot.reach.y);
    const Vec way = facing_step(plot.gateway);
    const bool gateway = vec_dot(off, way) > 0 && abs32(off.x * way.y + off.y * way.x) <= 1;
    const Ground within = out < 0 || gateway ? plot.ground : GROUND_FENCE;
    return out <= 0 ? within : under;
}

Box box_of_kind(KindId kind, Vec corner) {
    const Vec size = kind_of(kind)->size;
    return (Box){corner.x * TILE_SIZE, corner.y * TILE_SIZE, size.x, size.y};
}
