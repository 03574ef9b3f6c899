#include "view/ground/cover.h"

// The share of the tiles within `reach` that are among `kinds`, the nearer counting for more.
static int32_t share_near(const Survey *survey, Vec tile, uint32_t kinds, int32_t reach) {
    int32_t found = 0;
    for (int32_t dy = -reach; dy <= reach; dy++) {
        for (int32_t dx = -reach; dx <= reach; dx++) {
            const int32_t weight = (reach + 1 - abs32(dx)) * (reach + 1 - abs32(dy));
            found += (kinds >> survey_ground(survey, tile.x + dx, tile.y + dy) & 1) ? weight : 0;
        }
    }
    const int32_t line = (reach + 1) * (reach + 1); // the sum of the weights along one
    return found * 256 / (line * line);
}

Cover cover_of(const Survey *survey, uint32_t kinds, int32_t reach, int32_t firmness) {
    Cover cover;
    for (int32_t row = 0; row < COVER_SIZE; row++) {
        for (int32_t column = 0; column < COVER_SIZE; column++) {
            const Vec tile = {column - COVER_MARGIN, row - COVER_MARGIN};
            const int32_t share = share_near(survey, tile, kinds, reach);
            const bool inside = share_near(survey, tile, kinds, 0) > 0;
            cover.at[row][column] =
                inside ? max32(share, COVER_EDGE + firmness + max32(COVER_EDGE - share, 0))
                       : min32(share, COVER_EDGE - firmness);
        }
    }
    return cover;
}
