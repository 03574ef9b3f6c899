#include "view/space/camera.h"

// A field fits the window if no more than this much of it, half on each side, is cut off.
enum { FIT_SLACK = TILE_SIZE };

enum { CLOSE_VIEW_HEIGHT = 300 };

static const float LOOK_AHEAD_SECONDS = 0.36F;
static const float AIM_RATE = 2.5F; // a rate of r closes all but 1/e of a gap in 1/r seconds
static const float FOLLOW_RATE = 5.0F;

static int32_t choose_scale(Vec output, Vec clear, Vec field, int32_t most_height) {
    const int32_t least = max32((output.x + MAX_VIEW_WIDTH - 1) / MAX_VIEW_WIDTH,
                                (output.y + most_height - 1) / most_height);
    const int32_t filling = min32(clear.x / max32(field.x - FIT_SLACK, TILE_SIZE),
                                  clear.y / max32(field.y - FIT_SLACK, TILE_SIZE));
    return max32(max32(least, filling), 1);
}

static Point eased(Point from, Point to, float rate, float seconds) {
    return point_between(from, to, -expm1f(-rate * seconds));
}

static void chase(Camera *camera, const Figure *dog, float seconds) {
    if (camera->steady) {
        camera->aim = camera->lead = (Point){0, 0};
    } else if (camera->following) {
        const Point ahead = point_times(dog->velocity, LOOK_AHEAD_SECONDS);
        camera->aim = eased(camera->aim, ahead, AIM_RATE, seconds);

        // The dog ran all through the frame, so some of its run is already made up. Counting that
        // keeps the lead the same however long each frame takes.
        const float effort = FOLLOW_RATE * seconds;
        const float lost = effort > 0 ? -expm1f(-effort) / effort : 1;
        const Point lead = point_plus(eased(camera->lead, camera->aim, FOLLOW_RATE, seconds),
                                      point_minus(camera->dog, dog->position), lost);
        camera->lead =
            point_times(lead, MAX_CAMERA_LEAD / fmaxf(point_size(lead), MAX_CAMERA_LEAD));
    }
    camera->dog = dog->position;
    camera->following = true;
}

// The dog and the lead are rounded apart, so a dog at a steady speed holds still on the screen.
static int32_t place(float dog, float lead, int32_t field, int32_t output, int32_t scale) {
    const int32_t spare = field * scale - output;
    if (spare <= FIT_SLACK * scale) {
        return spare / 2;
    }
    const int32_t sprite =
        (int32_t)floorf(dog * (float)scale + 0.5F) + (int32_t)(lead * (float)scale);
    return clamp32(sprite + (SPRITE_SIZE * scale - output) / 2, 0, spare);
}

void camera_follow(Camera *camera, const Scene *scene, Vec output, float seconds) {
    const Vec field = {scene->level.width * TILE_SIZE, scene->level.height * TILE_SIZE};
    if (scene->dogs[scene->own_dog].present) {
        chase(camera, &scene->dogs[scene->own_dog].figure, seconds);
    } else if (!camera->following) {
        camera->dog = (Point){(float)field.x / 2, (float)field.y / 2};
    }
    camera->output = output;
    const Vec clear = vec_sub(output, camera->covered);
    camera->scale =
        choose_scale(output, clear, field, camera->close ? CLOSE_VIEW_HEIGHT : MAX_VIEW_HEIGHT);
    const Point lead = point_plus(camera->lead, camera->glance, 1);
    camera->corner = (Vec){place(camera->dog.x, lead.x, field.x, clear.x, camera->scale),
                           place(camera->dog.y, lead.y, field.y, clear.y, camera->scale)};
}

Box camera_sight(const Camera *camera) {
    const Vec first = {floor_divide(camera->corner.x, camera->scale),
                       floor_divide(camera->corner.y, camera->scale)};
    const Vec last = {floor_divide(camera->corner.x + camera->output.x - 1, camera->scale),
                      floor_divide(camera->corner.y + camera->output.y - 1, camera->scale)};
    return (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}
