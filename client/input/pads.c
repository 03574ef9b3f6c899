#include "input/pads.h"

#include "input/menu_keys.h"

enum {
    DEAD_ZONE = 7000,
    FULL_TILT = 30000, // worn sticks never reach the rim
    TRIGGER_PULLED = 10000,
    MENU_LEAN = UNIT * 5 / 8,
    MENU_UPRIGHT = UNIT / 4,
    RUMBLE_MILLISECONDS = 200,
    RUMBLE_STRENGTH = 0x7000,
};

static void take_up(Pads *pads, SDL_GameController *pad) {
    if (pad != pads->in_use) {
        *pads = (Pads){.in_use = pad};
    }
}

static void lean(Pads *pads, Intent *intent) {
    const int32_t past_dead_zone = vec_length(pads->tilt) - DEAD_ZONE;
    const int32_t push = clamp32(past_dead_zone * UNIT / (FULL_TILT - DEAD_ZONE), 0, UNIT);
    intent->steer = (Steer){.kind = STEER_STICK, .stick = vec_with_length(pads->tilt, push)};
    if (!pads->leaning && push > MENU_LEAN) {
        intent->menu.command = (MenuCommand)facing_of(pads->tilt);
    }
    pads->leaning = push > (pads->leaning ? MENU_UPRIGHT : MENU_LEAN);
}

static bool read_axis(Pads *pads, const Bindings *bindings, const SDL_ControllerAxisEvent *axis,
                      Intent *intent) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(axis->which);
    // A pad that lies on the table drifts, and must not take the dog from one that is held.
    const bool touched = abs32(axis->value) > DEAD_ZONE;
    if (!touched && pad != pads->in_use) {
        return false;
    }
    take_up(pads, pad);
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pads->tilt.x = axis->value;
        lean(pads, intent);
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pads->tilt.y = axis->value;
        lean(pads, intent);
    } else {
        intent->steer = binding_steer(bindings, (Control){CONTROL_TRIGGER, axis->axis},
                                      axis->value > TRIGGER_PULLED);
    }
    return touched;
}

static bool read_button(Pads *pads, const Bindings *bindings,
                        const SDL_ControllerButtonEvent *button, Intent *intent) {
    const bool pressed = button->state == SDL_PRESSED;
    intent->steer = binding_steer(bindings, (Control){CONTROL_BUTTON, button->button}, pressed);
    if (pressed) {
        take_up(pads, SDL_GameControllerFromInstanceID(button->which));
        intent->menu.command = menu_command_for_button((SDL_GameControllerButton)button->button);
    }
    return pressed;
}

static void unplug(Pads *pads, SDL_GameController *pad, Intent *intent) {
    if (pad == pads->in_use) {
        take_up(pads, NULL);
        intent->steer.kind = STEER_LET_GO;
    }
    SDL_GameControllerClose(pad);
}

bool pads_read(Pads *pads, const Bindings *bindings, const SDL_Event *event, Intent *intent) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(pads, SDL_GameControllerFromInstanceID(event->cdevice.which), intent);
        return false;
    case SDL_CONTROLLERAXISMOTION:
        return read_axis(pads, bindings, &event->caxis, intent);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return read_button(pads, bindings, &event->cbutton, intent);
    default:
        return false;
    }
}

void pads_rumble(const Pads *pads) {
    SDL_GameControllerRumble(pads->in_use, RUMBLE_STRENGTH, RUMBLE_STRENGTH, RUMBLE_MILLISECONDS);
}
