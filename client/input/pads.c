#include "input/pads.h"

#include "base/memory.h"
#include "input/menu_keys.h"

enum {
    DEAD_ZONE = 7000,
    FULL_TILT = 30000, // worn sticks never reach the rim
    TRIGGER_PULLED = 10000,
    MENU_LEAN = UNIT * 5 / 8,
    MENU_UPRIGHT = UNIT / 4,
    FIRST_REPEAT_MILLISECONDS = 450,
    REPEAT_MILLISECONDS = 110,
    RUMBLE_MILLISECONDS = 200,
    RUMBLE_STRENGTH = 0x7000,
};

static Pad *pad_with(Pads *pads, const SDL_GameController *device) {
    for (Pad *pad = pads->pads; pad < pads->pads + COUNT_OF(pads->pads); pad++) {
        if (pad->device == device) {
            return pad;
        }
    }
    return NULL;
}

// A pad that comes back is the source that it was, and so gets its dog back. So does a spare that
// is plugged in for it, if it leaves the lowest place free.
static void plug(Pads *pads, int index) {
    const SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(index);
    Pad *place = pad_with(pads, NULL);
    for (Pad *pad = pads->pads; pad < pads->pads + COUNT_OF(pads->pads); pad++) {
        if (pad->device == NULL && SDL_memcmp(&pad->model, &model, sizeof model) == 0) {
            place = pad;
            break;
        }
    }
    const bool known =
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)) != NULL;
    if (place != NULL && !known) {
        *place = (Pad){SDL_GameControllerOpen(index), .model = model};
    }
}

// A pad that lies on the table drifts, and must not speak over one that is held.
static void lean(Pad *pad, Intent *intent) {
    const int32_t past_dead_zone = vec_length(pad->tilt) - DEAD_ZONE;
    const int32_t push = clamp32(past_dead_zone * UNIT / (FULL_TILT - DEAD_ZONE), 0, UNIT);
    if (push > 0 || pad->pushing) {
        intent->steer = (Steer){.kind = STEER_STICK, .stick = vec_with_length(pad->tilt, push)};
    }
    if (!pad->leaning && push > MENU_LEAN) {
        intent->menu.command = (MenuCommand)facing_of(pad->tilt);
    }
    pad->pushing = push > 0;
    pad->leaning = push > (pad->leaning ? MENU_UPRIGHT : MENU_LEAN);
}

static void read_axis(Pad *pad, const Bindings *bindings, const SDL_ControllerAxisEvent *axis,
                      Intent *intent) {
    const bool pulled = axis->value > TRIGGER_PULLED;
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad->tilt.x = axis->value;
        lean(pad, intent);
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad->tilt.y = axis->value;
        lean(pad, intent);
    } else if (pulled != ((pad->pulled >> axis->axis & 1) != 0)) {
        pad->pulled ^= 1U << axis->axis;
        intent->steer = binding_steer(bindings, (Control){CONTROL_TRIGGER, axis->axis}, pulled);
    }
}

static bool read_button(const Bindings *bindings, const SDL_ControllerButtonEvent *button,
                        Intent *intent) {
    const bool pressed = button->state == SDL_PRESSED;
    intent->steer = binding_steer(bindings, (Control){CONTROL_BUTTON, button->button}, pressed);
    if (pressed) {
        intent->menu.command = menu_command_for_button((SDL_GameControllerButton)button->button);
    }
    return pressed;
}

// NULL unless the event is from a pad that is in use.
static Pad *sender(Pads *pads, const SDL_Event *event) {
    if (event->type < SDL_CONTROLLERAXISMOTION || event->type > SDL_CONTROLLERDEVICEREMOVED) {
        return NULL;
    }
    // Every such event keeps its pad in the same place.
    const SDL_GameController *device = SDL_GameControllerFromInstanceID(event->cdevice.which);
    return device != NULL ? pad_with(pads, device) : NULL;
}

bool pads_read(Pads *pads, const Bindings *bindings, const SDL_Event *event, Intent *intent) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug(pads, event->cdevice.which);
        return false;
    }
    Pad *pad = sender(pads, event);
    if (pad == NULL) {
        return false;
    }
    intent->source = (Source)(SOURCE_FIRST_PAD + (pad - pads->pads));
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pad->device); // SDL has just let go of all that it was holding
        *pad = (Pad){.model = pad->model};
        return false;
    }
    const bool leant = pad->leaning;
    const bool on_axis = event->type == SDL_CONTROLLERAXISMOTION;
    if (on_axis) {
        read_axis(pad, bindings, &event->caxis, intent);
    }
    const bool touched = on_axis ? abs32(event->caxis.value) > DEAD_ZONE
                                 : read_button(bindings, &event->cbutton, intent);
    if (intent->menu.command <= MENU_UP) {
        pad->held = intent->menu.command;
        pad->repeat_at = event->common.timestamp + FIRST_REPEAT_MILLISECONDS;
    } else if (!on_axis || leant != pad->leaning) {
        pad->repeat_at = 0;
    }
    return touched;
}

Intent pads_repeat(Pads *pads, Uint32 now) {
    for (Pad *pad = pads->pads; pad < pads->pads + COUNT_OF(pads->pads); pad++) {
        if (pad->repeat_at != 0 && SDL_TICKS_PASSED(now, pad->repeat_at)) {
            pad->repeat_at = now + REPEAT_MILLISECONDS;
            return (Intent){.menu.command = pad->held,
                            .source = (Source)(SOURCE_FIRST_PAD + (pad - pads->pads))};
        }
    }
    return (Intent){.menu.command = MENU_NOTHING};
}

void pads_stop_repeating(Pads *pads) {
    for (size_t i = 0; i < COUNT_OF(pads->pads); i++) {
        pads->pads[i].repeat_at = 0;
    }
}

void pads_rumble(const Pads *pads, Source source) {
    if (source >= SOURCE_FIRST_PAD) {
        SDL_GameControllerRumble(pads->pads[source - SOURCE_FIRST_PAD].device, RUMBLE_STRENGTH,
                                 RUMBLE_STRENGTH, RUMBLE_MILLISECONDS);
    }
}
