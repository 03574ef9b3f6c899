#include "input/steering.h"

#include "sim/dog.h"

static void press(Steering *steering, Action action, uint32_t binding) {
    if ((steering->actions[action].held & binding) == 0) {
        steering->actions[action].held |= binding;
        steering->actions[action].order = ++steering->presses;
        steering->actions[action].taps =
            min32(steering->actions[action].taps + 1, MAX_QUEUED_BARKS);
    }
}

void steering_apply(Steering *steering, Steer steer) {
    switch (steer.kind) {
    case STEER_PRESS:
        press(steering, steer.action, 1U << steer.binding);
        break;
    case STEER_RELEASE:
        steering->actions[steer.action].held &= ~(1U << steer.binding);
        break;
    case STEER_STICK:
        steering->stick = steer.stick;
        break;
    case STEER_LET_GO:
        *steering = (Steering){0};
        break;
    case STEER_NOTHING:
        break;
    }
}

// How lately an action that is in force was pressed, or 0 if it is not in force.
static uint32_t recency(const Steering *steering, Action action) {
    const bool in_force = steering->actions[action].held != 0 || steering->actions[action].taps > 0;
    return in_force ? steering->actions[action].order : 0;
}

static Action later(const Steering *steering, Action a, Action b) {
    return recency(steering, a) > recency(steering, b) ? a : b;
}

static Vec step_of(const Steering *steering, Action direction) {
    return recency(steering, direction) > 0 ? facing_step((Facing)direction) : (Vec){0, 0};
}

static Vec pressed_direction(const Steering *steering, Rules rules) {
    const Action across = later(steering, ACTION_LEFT, ACTION_RIGHT);
    const Action along = later(steering, ACTION_UP, ACTION_DOWN);
    if (rules == RULES_CLASSIC) {
        return step_of(steering, later(steering, across, along));
    }
    return vec_add(step_of(steering, across), step_of(steering, along));
}

DogInput steering_sample(Steering *steering, Rules rules) {
    const Vec pressed = pressed_direction(steering, rules);
    const Vec push = vec_is_zero(pressed) ? steering->stick : vec_scale(pressed, UNIT, 1);
    const int32_t effort = min32((vec_length(push) * FULL_EFFORT + UNIT - 1) / UNIT, FULL_EFFORT);
    const int32_t barks = steering->actions[ACTION_BARK].taps;
    const DogInput input = {.heading = effort > 0 ? heading_of(push) : 0,
                            .effort = (uint8_t)effort,
                            .sprint = recency(steering, ACTION_SPRINT) > 0,
                            .creep = recency(steering, ACTION_CREEP) > 0,
                            .bark = barks > 0};
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        steering->actions[action].taps = 0;
    }
    steering->actions[ACTION_BARK].taps = max32(barks - 1, 0);
    return input;
}
