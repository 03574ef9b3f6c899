#include "netplay/track.h"

#include "protocol/message.h"

static const float longest_guess = 12;    // steps
static const float farthest_eased = 96;   // pixels: any farther and it has been put somewhere else
static const float position_time = 0.11F; // seconds for a difference to fade to a third
static const float velocity_time = 0.06F;

Moment moment_at(Micros time) {
    time = clamp64(time, 0, MAX_STEP * STEP_TIME);
    return (Moment){(int32_t)(time / STEP_TIME), (float)(time % STEP_TIME) / (float)STEP_TIME};
}

Easing easing_over(float seconds) {
    return (Easing){seconds, 1 - expf(-seconds / position_time),
                    1 - expf(-seconds / velocity_time)};
}

static size_t slot(int32_t step) {
    return (size_t)step % TRACK_STEPS;
}

void track_add(Track *track, int32_t step, Point place, uint32_t look, bool moving) {
    const int32_t gap = step - track->newest;
    const bool continues = track->newest > 0 && gap <= 3 * TRACK_STEPS;
    const Point last = continues ? track->places[slot(track->newest)] : place;
    const uint32_t last_look = continues ? track->looks[slot(track->newest)] : look;
    const Point pace = point_times(point_minus(place, last), 1 / (float)gap);
    for (int32_t back = (continues ? min32(gap, TRACK_STEPS) : TRACK_STEPS) - 1; back >= 0;
         back--) {
        track->places[slot(step - back)] = point_plus(place, pace, (float)-back);
        track->looks[slot(step - back)] = back == 0 ? look : last_look;
    }
    // One step's pace is mostly rounding, so it is averaged with those before.
    const float trust = (float)gap / ((float)gap + 1);
    track->heading_on =
        moving && continues ? point_between(track->heading_on, pace, trust) : (Point){0, 0};
    track->newest = step;
    track->shown &= continues;
}

Sample track_at(const Track *track, Moment moment) {
    const float ahead = (float)(moment.step - track->newest) + moment.beyond;
    if (ahead >= 0) {
        const size_t at = slot(track->newest);
        return (Sample){
            point_plus(track->places[at], track->heading_on, fminf(ahead, longest_guess)),
            point_times(track->heading_on, ahead < longest_guess ? STEPS_PER_SECOND : 0),
            track->looks[at]};
    }
    const float back = fminf(-ahead, TRACK_STEPS - 1);
    const int32_t from = track->newest - (int32_t)ceilf(back);
    const Point pace = point_minus(track->places[slot(from + 1)], track->places[slot(from)]);
    return (Sample){point_plus(track->places[slot(from)], pace, ceilf(back) - back),
                    point_times(pace, STEPS_PER_SECOND), track->looks[slot(from)]};
}

void track_follow(Track *track, Sample sample, Easing easing) {
    const Point gap = point_minus(sample.position, track->position);
    if (!track->shown || fabsf(gap.x) + fabsf(gap.y) > farthest_eased) {
        track->shown = true;
        track->position = sample.position;
        track->velocity = sample.velocity;
        return;
    }
    track->velocity = point_between(track->velocity, sample.velocity, easing.velocity);
    track->position = point_between(point_plus(track->position, track->velocity, easing.seconds),
                                    sample.position, easing.position);
}

int32_t stride_on(float *strides, Gait gait, Point velocity, float seconds) {
    const float speed = point_size(velocity);
    if (gait < GAIT_WALK || speed < 2) {
        return -1;
    }
    const float frames_a_second = fminf(5 + speed / 10, 20);
    *strides = fmodf(*strides + frames_a_second * seconds, RUNNING_FRAMES);
    return (int32_t)*strides;
}
