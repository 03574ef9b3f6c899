#include "view/figures/bunting.h"

#include "view/space/wind.h"

enum { STRING_HEIGHT = 22, SAG = 7, FLAG_GAP = 8 }; // pixels

static void draw_string(Vec from, Vec to, const Easel *easel) {
    const Vec way = vec_sub(to, from);
    const int32_t length = vec_length(way);
    const Box sight = box_grown(camera_sight(easel->camera), TILE_SIZE, TILE_SIZE);
    for (int32_t along = 0; along <= length; along++) {
        const int32_t sag = 4 * SAG * along * (length - along) / (length * length);
        const Vec at = vec_add(vec_add(from, vec_scale(way, along, length)),
                               way.y == 0 ? (Vec){0, sag} : (Vec){sag, 0});
        if (!box_contains(sight, at)) {
            continue;
        }
        easel_fill(easel, point_at(at), (Box){0, 0, 1, 1}, TRANSLUCENT(EARTH_0, 200));
        if (along % FLAG_GAP == FLAG_GAP / 2 && along < length - 2) {
            const int32_t flutter =
                (beat_at(easel->outdoors, 90 * MILLISECOND, 2) + along / FLAG_GAP) % 2;
            const int32_t frame =
                (way.y == 0 ? 0 : 3) + (wind_at(at, easel->outdoors) > 0 ? 1 + flutter : 0);
            easel_put(easel, SHEET_BUNTING,
                      (Cell){along / FLAG_GAP % SHEETS[SHEET_BUNTING].rows, frame, false},
                      point_at(at));
        }
    }
}

void bunting_draw(const Gateways *gateways, const Easel *easel) {
    for (int32_t i = 0; i < gateways->count; i++) {
        Vec tops[2];
        for (int32_t end = 0; end < 2; end++) {
            const Vec foot = vec_add(vec_scale(gateways->ends[i][end], TILE_SIZE, 1), (Vec){7, 12});
            easel_put(easel, SHEET_POLE, (Cell){0}, point_at(foot));
            tops[end] = (Vec){foot.x, foot.y - STRING_HEIGHT};
        }
        draw_string(tops[0], tops[1], easel);
    }
}
