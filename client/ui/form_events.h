// How a form answers the player.
#pragma once

#include "ui/form.h"

typedef struct {
    int32_t choice; // NO_CHOICE unless the screen has something to do
    bool moved;     // the focus or a value changed
} Response;

Response form_respond(const Form *form, const MenuEvent *event);
