#include "ui/form_events.h"

#include <math.h>

static const float OUT_OF_LINE = 250; // so that the focus keeps to its column

static const Response IGNORED = {NO_CHOICE, false};

static Response move_focus(const Form *form, const Widget *to) {
    if (to == NULL || to->choice == *form->focus) {
        return IGNORED;
    }
    *form->focus = to->choice;
    return (Response){.moved = true};
}

// Moving along a set of cards selects each. Moving into the set lands on the one selected.
static Response step_focus(const Form *form, const Widget *from, const Widget *to) {
    if (to != NULL && to->kind == WIDGET_CARD) {
        if (from->value == to->value) {
            *to->value = to->choice;
        }
        to = form_find(form, *to->value);
    }
    return move_focus(form, to);
}

// How far `to` is from `from` in a direction, with a penalty for lying off to the side. A widget
// that is behind comes after all that are ahead, so the focus wraps round.
static float remoteness(Area from, Area to, Facing direction) {
    const Vec step = facing_step(direction);
    const SDL_FPoint apart = {area_middle(to).x - area_middle(from).x,
                              area_middle(to).y - area_middle(from).y};
    const bool sideways = step.x != 0;
    const float ahead = apart.x * (float)step.x + apart.y * (float)step.y;
    const float aside = fabsf(sideways ? apart.y : apart.x);
    const bool in_line = aside < (sideways ? from.h + to.h : from.w + to.w) / 2;
    if (fabsf(ahead) < 1 || (sideways && !in_line)) {
        return INFINITY;
    }
    return ahead + aside / 8 + (in_line ? 0 : OUT_OF_LINE) + (ahead < 0 ? 1e5F : 0);
}

static const Widget *neighbour(const Form *form, const Widget *from, Facing direction) {
    const Widget *nearest = NULL;
    float least = INFINITY;
    for (const Widget *to = form->widgets; to < form->widgets + form->count; to++) {
        const float distance = remoteness(from->area, to->area, direction);
        if (to->choice != NO_CHOICE && distance < least) {
            nearest = to;
            least = distance;
        }
    }
    return nearest;
}

static const Widget *next_listed(const Form *form, const Widget *from, int32_t step) {
    int32_t at = (int32_t)(from - form->widgets);
    do {
        at = (at + step + form->count) % form->count;
    } while (form->widgets[at].choice == NO_CHOICE);
    return &form->widgets[at];
}

static Response set_value(const Widget *widget, int32_t value) {
    const int32_t before = *widget->value;
    *widget->value = clamp32(value, 0, widget->most);
    return (Response){.moved = *widget->value != before};
}

static Response step_value(const Widget *widget, int32_t step) {
    return set_value(widget, *widget->value + step * max32(widget->stride, 1));
}

static Response slide(const Widget *slider, SDL_FPoint point) {
    const Area track = slider_track(slider);
    return set_value(slider, (int32_t)lroundf((point.x - track.x) / track.w * (float)slider->most));
}

static Response press(const Widget *widget) {
    if (widget->kind == WIDGET_SWITCH) {
        *widget->flag = !*widget->flag;
    }
    return (Response){.choice = widget->choice};
}

static Response click(const Widget *widget, SDL_FPoint point) {
    if (widget->kind == WIDGET_SLIDER) {
        const bool on_name = point.x < slider_track(widget).x - 22;
        return on_name ? IGNORED : slide(widget, point);
    }
    if (widget->kind == WIDGET_STEPPER) {
        return step_value(widget, point.x < area_middle(widget->area).x ? -1 : 1);
    }
    if (widget->kind == WIDGET_CARD && *widget->value != widget->choice) {
        *widget->value = widget->choice;
        return (Response){.moved = true};
    }
    return widget->kind == WIDGET_FIELD ? IGNORED : press(widget);
}

static Response respond_to_pointer(const Form *form, const MenuEvent *event) {
    const SDL_FPoint point = {event->pointer.x * form->canvas->whole.w,
                              event->pointer.y * form->canvas->whole.h};
    const Widget *held = form_find(form, *form->focus);
    if (event->command == MENU_POINT && held != NULL && held->kind == WIDGET_SLIDER &&
        (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK) != 0) {
        slide(held, point);
        return IGNORED; // a sound for each step of a drag would be a rattle
    }
    bool on_any = false;
    for (const Widget *widget = form->widgets; widget < form->widgets + form->count; widget++) {
        on_any = on_any || SDL_PointInFRect(&point, &widget->area);
        if (widget->choice != NO_CHOICE && SDL_PointInFRect(&point, &widget->area)) {
            const Response hover = move_focus(form, widget);
            return event->command == MENU_CLICK ? click(widget, point) : hover;
        }
    }
    return event->command == MENU_CLICK && !on_any ? (Response){.choice = form->beyond} : IGNORED;
}

static Response respond_at_focus(const Form *form, const Widget *focused, MenuCommand command) {
    if ((focused->kind == WIDGET_STEPPER || focused->kind == WIDGET_SLIDER) &&
        (command == MENU_LEFT || command == MENU_RIGHT)) {
        return step_value(focused, command == MENU_LEFT ? -1 : 1);
    }
    if (command <= MENU_UP) {
        return step_focus(form, focused, neighbour(form, focused, (Facing)command));
    }
    if (command == MENU_NEXT || command == MENU_PREVIOUS) {
        return step_focus(form, focused, next_listed(form, focused, command == MENU_NEXT ? 1 : -1));
    }
    if (command == MENU_CHOOSE && focused->kind == WIDGET_CARD) {
        *focused->value = focused->choice;
    }
    return command == MENU_CHOOSE ? press(focused) : IGNORED;
}

Response form_respond(const Form *form, const MenuEvent *event) {
    switch (event->command) {
    case MENU_BACK:
        return (Response){.choice = form->back};
    case MENU_PAUSE:
        return (Response){.choice = form->pause};
    case MENU_ESCAPE:
        return (Response){.choice = form->back != NO_CHOICE ? form->back : form->pause};
    case MENU_POINT:
    case MENU_CLICK:
        return respond_to_pointer(form, event);
    default:
        break;
    }
    const Widget *focused = form_find(form, *form->focus);
    if (focused == NULL) {
        return IGNORED;
    }
    TextField *field = form_field(form);
    // With no text for the caret to move in, Left and Right go to what lies beside the field.
    const bool leaves_field_alone =
        event->command <= MENU_UP && (focused->field == NULL || focused->field->text[0] == '\0');
    if (field != NULL &&
        (event->by_letter || (!leaves_field_alone && text_field_edit(field, event)))) {
        return IGNORED;
    }
    return respond_at_focus(form, focused, event->command);
}
