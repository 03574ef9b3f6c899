// What ground lies where, with a countryside made up for all beyond the field's edge.
#include "view/ground/patch.h"
#include "view/space/noise.h"

// Woods close in on the field, though lanes, rivers and rocks run on. Round an island, the woods
// stand back behind a far bank.
static Ground landscape(const Level *level, Vec tile) {
    const Vec nearest = {clamp32(tile.x, 0, level->width - 1),
                         clamp32(tile.y, 0, level->height - 1)};
    const Ground edge = level_ground(level, nearest.x, nearest.y);
    const int32_t distance = vec_length(vec_scale(vec_sub(tile, nearest), TILE_SIZE, 1));
    const bool island = level_ground(level, 0, 0) == GROUND_WATER;
    if (distance == 0 || edge == GROUND_PATH || edge == GROUND_ROCK ||
        (edge == GROUND_WATER && !island)) {
        return edge;
    }
    const int32_t bank = 16 + rolling(tile.x, tile.y, 3, 1) / 6;
    if (edge != GROUND_WATER || distance > bank + TILE_SIZE) {
        return GROUND_HEDGE;
    }
    return distance > bank ? GROUND_FLOWERS : GROUND_WATER;
}

static bool is_amid_rock(const Level *level, Vec tile) {
    for (int32_t i = 0; i < 9; i++) {
        if (landscape(level, vec_add(tile, (Vec){i % 3 - 1, i / 3 - 1})) != GROUND_ROCK) {
            return false;
        }
    }
    return true;
}

static uint8_t surveyed(const Level *level, Vec tile) {
    const Ground ground = landscape(level, tile);
    for (int32_t i = 4; ground == GROUND_ROCK && i < 4 + 9; i++) { // itself first
        if (is_amid_rock(level, vec_add(tile, (Vec){i % 3 - 1, i % 9 / 3 - 1}))) {
            return GROUND_CRAG;
        }
    }
    return (uint8_t)ground;
}

Survey survey_take(const Level *level, const Country *country, Vec place) {
    Survey survey = {country, .origin = vec_scale(place, PATCH_TILES, 1)};
    for (int32_t row = 0; row < SURVEY_SIZE; row++) {
        for (int32_t column = 0; column < SURVEY_SIZE; column++) {
            const Vec offset = {column - SURVEY_MARGIN, row - SURVEY_MARGIN};
            survey.ground[row][column] = surveyed(level, vec_add(survey.origin, offset));
        }
    }
    return survey;
}

uint32_t survey_kinds(const Survey *survey) {
    uint32_t kinds = 0;
    for (int32_t row = -2; row < PATCH_TILES + 2; row++) {
        for (int32_t column = -2; column < PATCH_TILES + 2; column++) {
            kinds |= 1U << survey_ground(survey, column, row);
        }
    }
    return kinds;
}
