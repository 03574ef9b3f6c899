// Which part of the world fills the window, and how large.
#pragma once

#include "netplay/scene.h"
#include "view/space/places.h"

enum {
    MAX_VIEW_HEIGHT = VIEW_HEIGHT + 60, // the server tells of no sheep beyond this
    MAX_CAMERA_LEAD = 32,
};

// The scale is whole, so every world pixel is the same square. The camera and the animals move by
// output pixels, so motion is finer than the art.
typedef struct {
    Vec output;    // the window's size
    int32_t scale; // output pixels to a world pixel
    Vec corner;    // the window's top left, in output pixels from the field's
    bool steady;   // it stays on the dog, with no lead or lag
    bool close;    // shows less of the field, so that a small viewport keeps its animals large
    Vec covered;   // output pixels at the right and the foot that it keeps its subject out of
    Point glance;  // how far from the dog it has been sent
    bool following;
    Point dog;  // where the dog was last seen
    Point aim;  // where the camera would like to be, from the dog
    Point lead; // where it is, from the dog
} Camera;

// Moves the camera on by `seconds`. A zeroed camera starts on the dog.
void camera_follow(Camera *camera, const Scene *scene, Vec output, float seconds);

// The whole world pixels that are at least partly in sight.
Box camera_sight(const Camera *camera);

static inline Vec camera_to_screen(const Camera *camera, Point world) {
    return vec_sub(point_to_pixel(point_times(world, (float)camera->scale)), camera->corner);
}

// Whether any of a sprite with its top left at this output pixel is in the window.
static inline bool camera_shows_sprite(const Camera *camera, Vec screen) {
    const int32_t size = SPRITE_SIZE * camera->scale;
    return box_contains((Box){-size, -size, camera->output.x + size, camera->output.y + size},
                        screen);
}
