#include "sim/frame.h"

#include <stdlib.h>

#include "base/memory.h"

Frame frame_make(const Level *level) {
    Frame frame = {.sheep_count = level->sheep_count,
                   .sheep = allocate((size_t)level->sheep_count, sizeof(SheepSprite)),
                   .overview = overview_blank(level)};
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
        const uint64_t column = (sheep[id].x + SPRITE_SIZE / 2U) * per_pixel >> 32;
        const uint64_t row = (sheep[id].y + SPRITE_SIZE / 2U) * per_pixel >> 32;
        loose[row][column] = (uint16_t)(loose[row][column] + ((sheep[id].look & LOOK_PENNED) == 0));
    }
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            overview->crowd[row][column] =
                (uint8_t)min32(bit_width(loose[row][column]), OVERVIEW_LEVELS - 1);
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
