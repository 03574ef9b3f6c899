#include "ui/widgets.h"

#include <math.h>
#include <stdio.h>

#include "ui/shapes.h"
#include "ui/theme.h"

enum { PANEL_CORNER = 22, KEY_CAP_PADDING = 8 };

static void draw_panel(const Canvas *canvas, Area area) {
    const Area shadow = area_moved(area_inset(area, -3, -2), 0, 5);
    draw_rounded(canvas, shadow, PANEL_CORNER + 3, faded(DUSK, 0.25F));
    draw_slab(canvas, area, PANEL_CORNER, PAPER, OAT);
}

void draw_key_cap(const Canvas *canvas, Area area, const char *text, float opacity) {
    draw_rounded(canvas, area, 7, faded(OAT, opacity));
    const Area face = {area.x + 1, area.y + 1, area.w - 2, area.h - 4};
    draw_rounded(canvas, face, 6, faded(CREAM, opacity));
    draw_text(canvas, text, face,
              (TextStyle){TEXT_SMALL, faded(INK, opacity), .align = ALIGN_CENTRE});
}

float key_cap_width(const Canvas *canvas, const char *text) {
    return fmaxf(text_extent(canvas, text, TEXT_SMALL, 120, 0).x + 2 * KEY_CAP_PADDING,
                 KEY_CAP_HEIGHT);
}

// What has the focus has a rim, so that it shows without its colour.
static Area draw_key(const Canvas *canvas, Area area, bool focused) {
    if (focused) {
        draw_rounded(canvas, area_inset(area, -2.5F, -2.5F), CORNER + 2.5F, INK);
    }
    return draw_slab(canvas, area, CORNER, focused ? GOLD : CREAM, focused ? AMBER : OAT);
}

static void draw_button(const Canvas *canvas, const Widget *button, bool focused) {
    const float size = button->area.h < BUTTON_HEIGHT ? TEXT_BODY : TEXT_BUTTON;
    const Area face = draw_key(canvas, button->area, focused);
    if (button->text != NULL) {
        draw_text(canvas, button->text, area_inset(face, 4, 0),
                  (TextStyle){size, INK, .align = ALIGN_CENTRE});
    }
}

static void draw_item(const Canvas *canvas, const Widget *item, bool focused) {
    if (focused) {
        draw_key(canvas, item->area, true);
    }
    Area words = area_moved(item->area, 0, -2);
    cut_left(&words, ITEM_INDENT, 0);
    draw_text(canvas, item->text, words,
              (TextStyle){TEXT_BUTTON, focused ? INK : CREAM, .shadow = !focused});
}

static void draw_knob(const Canvas *canvas, SDL_FPoint middle) {
    draw_dot(canvas, middle, 22, INK);
    draw_dot(canvas, middle, 17, CREAM);
}

// A key with the widget's name at its left. Returns the rest of the face.
static Area draw_named_key(const Canvas *canvas, const Widget *widget, bool focused) {
    const Area face = area_inset(draw_key(canvas, widget->area, focused), 16, 0);
    if (widget->text != NULL) {
        draw_text(canvas, widget->text, face, (TextStyle){TEXT_BODY, .colour = INK});
    }
    return face;
}

static void draw_switch(const Canvas *canvas, const Widget *widget, bool focused) {
    Area face = draw_named_key(canvas, widget, focused);
    const bool on = *widget->flag;
    const Area slot = area_centred(cut_right(&face, 46, 10), 46, 22);
    draw_rounded(canvas, slot, 11, INK);
    draw_rounded(canvas, area_inset(slot, 2.5F, 2.5F), 11, on ? CLOVER : OAT);
    draw_knob(canvas, (SDL_FPoint){slot.x + (on ? slot.w - 11 : 11), slot.y + 11});
    draw_text(canvas, on ? "On" : "Off", face, (TextStyle){TEXT_SMALL, INK, .align = ALIGN_RIGHT});
}

static void draw_slider(const Canvas *canvas, const Widget *slider, bool focused) {
    draw_named_key(canvas, slider, focused);
    const Area track = slider_track(slider);
    const float share = (float)*slider->value / (float)max32(slider->most, 1);
    draw_meter(canvas, track, share, INK, faded(INK, 0.2F));
    draw_knob(canvas, (SDL_FPoint){track.x + track.w * share, area_middle(track).y});
}

static void draw_card(const Canvas *canvas, const Widget *card, bool focused) {
    if (!focused && *card->value == card->choice) {
        draw_slab(canvas, card->area, CORNER, GOLD, AMBER);
    } else {
        draw_key(canvas, card->area, focused);
    }
}

static void draw_stepper(const Canvas *canvas, const Widget *stepper, bool focused) {
    Area face = draw_key(canvas, stepper->area, focused);
    draw_arrowhead(canvas, area_middle(cut_left(&face, face.h, 0)), 20, HEADINGS / 2,
                   faded(INK, *stepper->value > 0 ? 1 : 0.2F));
    draw_arrowhead(canvas, area_middle(cut_right(&face, face.h, 0)), 20, 0,
                   faded(INK, *stepper->value < stepper->most ? 1 : 0.2F));
    draw_text(canvas, stepper->text, face, (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
}

static float width_to_caret(const Canvas *canvas, const TextField *field, size_t from) {
    char part[FIELD_CAPACITY];
    snprintf(part, sizeof part, "%.*s", (int)(field->caret - from), field->text + from);
    return (float)fonts_measure_plain(&canvas->fonts, part, canvas_length(canvas, TEXT_BUTTON)) /
           canvas->scale;
}

// Long text scrolls to keep the caret in sight. This is where the part that shows begins.
static size_t first_shown(const Canvas *canvas, const TextField *field, float room) {
    size_t first = 0;
    for (float width = 0; (width = width_to_caret(canvas, field, first)) > room;) {
        const size_t least = first + (size_t)((width - room) / TEXT_BUTTON);
        do {
            first = text_field_next(field, first);
        } while (first < least && first < field->caret);
    }
    return first;
}

static void draw_field(const Form *form, const Widget *widget, bool focused) {
    const Canvas *canvas = form->canvas;
    TextField shown = *widget->field;
    const TextField *field = &shown;
    if (widget->secret) {
        SDL_memset(shown.text, '*', SDL_strlen(shown.text));
    }
    draw_rounded(canvas, widget->area, CORNER, focused ? INK : OAT);
    draw_rounded(canvas, area_inset(widget->area, 2.5F, 2.5F), CORNER - 2.5F, CREAM);
    const Area room = area_inset(widget->area, 16, 11);
    const size_t first = first_shown(canvas, field, room.w - TEXT_BUTTON);
    if (field->text[0] == '\0') {
        draw_text(canvas, widget->text, area_inset(room, 4, 0),
                  (TextStyle){TEXT_BUTTON, faded(FADED_INK, 0.75F), .plain = true});
    } else {
        draw_text(canvas, field->text + first, room, (TextStyle){TEXT_BUTTON, INK, .plain = true});
    }
    if (widget->field == form_field(form)) {
        const Area caret = {room.x + width_to_caret(canvas, field, first), room.y, 2, room.h};
        draw_rounded(canvas, caret, 0, focused ? AMBER : faded(OAT, 0.6F));
    }
}

static void draw_widget(const Form *form, const Widget *widget, bool focused) {
    const Canvas *canvas = form->canvas;
    switch (widget->kind) {
    case WIDGET_SHADE:
        draw_shade(canvas, widget->area, faded(DUSK, 0.78F));
        break;
    case WIDGET_VEIL:
        draw_rounded(canvas, widget->area, 0, faded(DUSK, 0.45F));
        break;
    case WIDGET_PANEL:
        draw_panel(canvas, widget->area);
        break;
    case WIDGET_WELL:
        draw_rounded(canvas, widget->area, CORNER + 3, faded(OAT, 0.35F));
        break;
    case WIDGET_LABEL:
        draw_text(canvas, widget->text, widget->area, widget->style);
        break;
    case WIDGET_KEY_CAP:
        draw_key_cap(canvas, widget->area, widget->text, 1);
        break;
    case WIDGET_BUTTON:
        draw_button(canvas, widget, focused);
        break;
    case WIDGET_ITEM:
        draw_item(canvas, widget, focused);
        break;
    case WIDGET_SWITCH:
        draw_switch(canvas, widget, focused);
        break;
    case WIDGET_SLIDER:
        draw_slider(canvas, widget, focused);
        break;
    case WIDGET_CARD:
        draw_card(canvas, widget, focused);
        break;
    case WIDGET_STEPPER:
        draw_stepper(canvas, widget, focused);
        break;
    case WIDGET_FIELD:
        draw_field(form, widget, focused);
        break;
    }
}

void draw_form(const Form *form) {
    for (const Widget *widget = form->widgets; widget < form->widgets + form->count; widget++) {
        draw_widget(form, widget, widget->choice == *form->focus);
    }
}
