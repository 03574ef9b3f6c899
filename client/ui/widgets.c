#include "ui/widgets.h"

#include <math.h>

#include "ui/icons.h"
#include "ui/shapes.h"
#include "ui/skins.h"
#include "ui/theme.h"

enum { KEY_CAP_PADDING = 7, BUTTON_PADDING = 8, LOWEST_BOLD_BUTTON = 36 };

static const TextStyle TYPED = {TEXT_BODY, .plain = true};

static void draw_panel(const Canvas *canvas, Area area) {
    Area shadow = area_moved(area, canvas_dots(canvas, 2), canvas_dots(canvas, 4));
    draw_rounded(canvas, cut_bottom(&shadow, GAP, 0), 0, SHADOW);
    draw_rounded(canvas, cut_right(&shadow, GAP, 0), 0, SHADOW);
    draw_skin(canvas, area, SKIN_PANEL, 1);
    const Area studs = area_inset(area, canvas_dots(canvas, 4), canvas_dots(canvas, 4));
    for (int32_t corner = 0; corner < 4; corner++) {
        const SDL_FPoint at = {studs.x + (corner % 2 == 0 ? 0 : studs.w),
                               studs.y + (corner < 2 ? 0 : studs.h)};
        draw_icon(canvas, ICON_STUD, at, 1);
    }
}

static void draw_plank(const Canvas *canvas, const Widget *plank, float size) {
    draw_rounded(canvas, area_moved(plank->area, 0, canvas_dots(canvas, 2)), CORNER, SHADOW);
    const Area face = draw_skin(canvas, plank->area, SKIN_PLANK, 1);
    draw_text(canvas, plank->text, area_inset(face, BUTTON_PADDING, 0),
              (TextStyle){size, CREAM, .align = ALIGN_CENTRE, .shadow = true});
}

void draw_key_cap(const Canvas *canvas, Area area, const char *text, float opacity) {
    draw_text(canvas, text, draw_skin(canvas, area, SKIN_KEY_CAP, opacity),
              (TextStyle){TEXT_BODY, faded(INK, opacity), .align = ALIGN_CENTRE});
}

float key_cap_width(const Canvas *canvas, const char *text) {
    return fmaxf(text_extent(canvas, text, TEXT_BODY, 300, 0).x + 2 * KEY_CAP_PADDING,
                 KEY_CAP_HEIGHT);
}

// What has the focus has brackets, so that it shows without its colour.
static Area draw_key(const Canvas *canvas, Area area, bool focused) {
    const Area face = draw_skin(canvas, area, focused ? SKIN_GOLD_BUTTON : SKIN_BUTTON, 1);
    if (focused) {
        draw_brackets(canvas, area, BRICK);
    }
    return face;
}

// Bold, where there is room.
static float button_text_size(const Canvas *canvas, Area area, const char *text) {
    const bool roomy =
        area.h >= LOWEST_BOLD_BUTTON &&
        text_extent(canvas, text, TEXT_BOLD, canvas->whole.w, 0).x < area.w - 2 * BUTTON_PADDING;
    return roomy ? TEXT_BOLD : TEXT_BODY;
}

static void draw_button(const Canvas *canvas, const Widget *button, bool focused) {
    const Area face = draw_key(canvas, button->area, focused);
    if (button->text != NULL) {
        const float size = button_text_size(canvas, button->area, button->text);
        draw_text(canvas, button->text, area_inset(face, 2, 0),
                  (TextStyle){size, INK, .align = ALIGN_CENTRE});
    }
}

static void draw_item(const Canvas *canvas, const Widget *item, bool focused) {
    if (!focused) {
        draw_plank(canvas, item, TEXT_BOLD);
        return;
    }
    const Area swollen = area_inset(item->area, -canvas_dots(canvas, 5), -canvas_dots(canvas, 1));
    draw_text(canvas, item->text, draw_skin(canvas, swollen, SKIN_GOLD_BUTTON, 1),
              (TextStyle){TEXT_BOLD, INK, .align = ALIGN_CENTRE});
}

// A key with the widget's name at its left. Returns the rest of the face.
static Area draw_named_key(const Canvas *canvas, const Widget *widget, bool focused) {
    const Area face = area_inset(draw_key(canvas, widget->area, focused), GAP, 0);
    if (widget->text != NULL) {
        draw_text(canvas, widget->text, face, (TextStyle){TEXT_BODY, .colour = INK});
    }
    return face;
}

// A groove that is green as far as its knob.
static void draw_groove(const Canvas *canvas, Area track, float share) {
    const float dot = canvas_dots(canvas, 1);
    draw_rounded(canvas, area_inset(track, -3 * dot, -dot), 2 * dot, INK);
    draw_meter(canvas, area_inset(track, -2 * dot, 0), share, CLOVER, OAT);
    draw_icon(canvas, ICON_KNOB, (SDL_FPoint){track.x + track.w * share, area_middle(track).y}, 1);
}

static void draw_switch(const Canvas *canvas, const Widget *widget, bool focused) {
    Area face = draw_named_key(canvas, widget, focused);
    const bool on = *widget->flag;
    draw_groove(canvas, area_centred(cut_right(&face, 40, 10), 26, 12), on ? 1 : 0);
    draw_text(canvas, on ? "On" : "Off", face, (TextStyle){TEXT_BODY, INK, .align = ALIGN_RIGHT});
}

static void draw_slider(const Canvas *canvas, const Widget *slider, bool focused) {
    draw_named_key(canvas, slider, focused);
    draw_groove(canvas, slider_track(slider),
                (float)*slider->value / (float)max32(slider->most, 1));
}

static void draw_card(const Canvas *canvas, const Widget *card, bool focused) {
    if (!focused && *card->value == card->choice) {
        draw_skin(canvas, card->area, SKIN_GOLD_BUTTON, 1);
    } else {
        draw_key(canvas, card->area, focused);
    }
}

static void draw_stepper(const Canvas *canvas, const Widget *stepper, bool focused) {
    Area face = draw_key(canvas, stepper->area, focused);
    draw_icon(canvas, *stepper->value > 0 ? ICON_LEFT : ICON_LEFT_END,
              area_middle(cut_left(&face, face.h, 0)), 1);
    draw_icon(canvas, *stepper->value < stepper->most ? ICON_RIGHT : ICON_RIGHT_END,
              area_middle(cut_right(&face, face.h, 0)), 1);
    draw_text(canvas, stepper->text, face, (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
}

static float width_to_caret(const Canvas *canvas, const TextField *field, size_t from) {
    char part[FIELD_CAPACITY];
    SDL_strlcpy(part, field->text + from, field->caret - from + 1);
    return text_width(canvas, part, TYPED);
}

// Long text scrolls to keep the caret in sight. This is where the part that shows begins.
static size_t first_shown(const Canvas *canvas, const TextField *field, float room) {
    size_t first = 0;
    for (float width = 0; (width = width_to_caret(canvas, field, first)) > room;) {
        const size_t least = first + (size_t)((width - room) / TEXT_BOLD);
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
    const Area room = area_inset(draw_skin(canvas, widget->area, SKIN_FIELD, 1), GAP, 8);
    const size_t first = first_shown(canvas, field, room.w - TEXT_BOLD);
    const bool empty = field->text[0] == '\0';
    TextStyle style = TYPED;
    style.colour = empty ? faded(FADED_INK, 0.75F) : INK;
    draw_text(canvas, empty ? widget->text : field->text + first,
              area_inset(room, empty ? 6 : 0, 0), style);
    if (focused) {
        draw_brackets(canvas, widget->area, BRICK);
    }
    if (widget->field == form_field(form)) {
        const Area caret = {room.x + width_to_caret(canvas, field, first), room.y,
                            canvas_dots(canvas, 1), room.h};
        draw_rounded(canvas, caret, 0, focused ? BRICK : OAT);
    }
}

static void draw_widget(const Form *form, const Widget *widget, bool focused) {
    const Canvas *canvas = form->canvas;
    switch (widget->kind) {
    case WIDGET_VEIL:
        draw_rounded(canvas, widget->area, 0, faded(DUSK, 0.4F));
        break;
    case WIDGET_PANEL:
        draw_panel(canvas, widget->area);
        break;
    case WIDGET_WELL:
        draw_skin(canvas, widget->area, SKIN_WELL, 1);
        break;
    case WIDGET_PLATE:
        draw_skin(canvas, widget->area, SKIN_PLATE, 1);
        break;
    case WIDGET_SIGN:
        draw_plank(canvas, widget, TEXT_HEADING);
        break;
    case WIDGET_POST:
        draw_skin(canvas, widget->area, SKIN_POST, 1);
        break;
    case WIDGET_ICON:
        draw_icon(canvas, widget->icon, area_middle(widget->area), 1);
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
