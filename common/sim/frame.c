#include "sim/frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/things.h"

Happenings happenings_at_start(const Level *level) {
    Happenings happenings = {0};
    for (int32_t i = 0; i < level->thing_count; i++) {
        happenings.things[i] = thing_at_start(level, i);
    }
    return happenings;
}

Frame frame_make(const Level *level) {
    Frame frame = {.sheep_count = level->sheep_count,
                   .sheep = allocate((size_t)level->sheep_count, sizeof(SheepSprite)),
                   .overview = overview_blank(level),
                   .happenings = happenings_at_start(level)};
    for (int32_t id = 0; id < frame.sheep_count; id++) {
        frame.sheep[id].look = LOOK_UNSEEN;
    }
    return frame;
}

void frame_release(Frame *frame) {
    free(frame->sheep);
    *frame = (Frame){0};
}

DogSprite dog_sprite(const Dog *dog) {
    const Vec pixel = vec_to_pixels(dog->position);
    return (DogSprite){.x = (uint16_t)pixel.x,
                       .y = (uint16_t)pixel.y,
                       .facing = (uint8_t)dog->facing,
                       .gait = (uint8_t)dog->gait,
                       .barks = dog->barks,
                       .bumps = dog->bumps,
                       .bark_heading = dog->bark_heading};
}

static SheepSprite sheep_sprite(const Sheep *sheep) {
    const Vec pixel = vec_to_pixels(sheep->position);
    return (SheepSprite){(uint16_t)pixel.x, (uint16_t)pixel.y,
                         (uint8_t)(sheep->facing | sheep->gait << 2 | sheep->penned * LOOK_PENNED |
                                   (sheep->bleats & 1) * LOOK_BLEAT)};
}

static void count_crowds(Overview *overview, const SheepSprite *sheep, int32_t count) {
    uint16_t loose[OVERVIEW_SIDE][OVERVIEW_SIDE] = {{0}};
    // Dividing by multiplying: exact for any pixel on the largest field.
    const uint64_t per_pixel = (UINT64_C(1) << 32) / (uint32_t)overview->cell_size + 1;
    for (int32_t id = 0; id < count; id++) {
        const uint64_t column =
            (sheep[id].x + SPRITE_SIZE / 2U) * per_pixel >> 32 & (OVERVIEW_SIDE - 1);
        const uint64_t row =
            (sheep[id].y + SPRITE_SIZE / 2U) * per_pixel >> 32 & (OVERVIEW_SIDE - 1);
        loose[row][column] =
            (uint16_t)(loose[row][column] + ((sheep[id].look & (LOOK_PENNED | LOOK_UNSEEN)) == 0));
    }
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            overview->crowd[row][column] =
                (uint8_t)min32(bit_width(loose[row][column]), OVERVIEW_LEVELS - 1);
        }
    }
}

static void capture_happenings(Happenings *happenings, const World *world) {
    *happenings = (Happenings){.lost = world->lost, .prompt = world->things->prompt};
    memcpy(happenings->things, world->things->sprites, sizeof happenings->things);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(world->present, k) && world->dogs[k].dazed > 0) {
            happenings->dazed |= dog_set_of(k);
        }
    }
}

// Beyond every view, so that a snapshot drops them like any sheep that has gone out of sight.
static void banish_lost(SheepSprite *sprites, const World *world) {
    enum { FAR_AWAY = 2 * MAX_LEVEL_TILES * TILE_SIZE };
    for (int32_t id = 0; world->lost > 0 && id < world->sheep_count; id++) {
        if (world->sheep[id].plight == PLIGHT_LOST) {
            sprites[id] = (SheepSprite){FAR_AWAY, FAR_AWAY, LOOK_UNSEEN};
        }
    }
}

void frame_capture(Frame *frame, const World *world) {
    frame->penned = world->penned;
    frame->present = world->present;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        frame->dogs[k] = dog_sprite(&world->dogs[k]);
    }
    for (int32_t id = 0; id < world->sheep_count; id++) {
        frame->sheep[id] = sheep_sprite(&world->sheep[id]);
    }
    if (world->things != NULL) {
        capture_happenings(&frame->happenings, world);
        banish_lost(frame->sheep, world);
    }
    count_crowds(&frame->overview, frame->sheep, frame->sheep_count);
}

static int32_t keep_on_field(int32_t middle, int32_t span, int32_t field) {
    return span >= field ? (field - span) / 2 : clamp32(middle - span / 2, 0, field - span);
}

Box view_round(const Level *level, Vec dog, int32_t width) {
    return (Box){keep_on_field(dog.x + SPRITE_SIZE / 2, width, level->width * TILE_SIZE),
                 keep_on_field(dog.y + SPRITE_SIZE / 2, VIEW_HEIGHT, level->height * TILE_SIZE),
                 width, VIEW_HEIGHT};
}
