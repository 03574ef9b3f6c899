#include "ui/form.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "ui/theme.h"

enum { SIGN_HEIGHT = 46, SIGN_ENDS = 30, SIGN_SAG = 5, UNDER_SIGN = 12, SLIDER_NAME_WIDTH = 124 };

void form_begin(Form *form, const Canvas *canvas, int32_t *focus) {
    form->canvas = canvas;
    form->focus = focus;
    form->back = form->pause = form->beyond = NO_CHOICE;
    form->count = 0;
    form->text_used = 0;
}

void form_add(Form *form, Widget widget) {
    assert(form->count < MAX_WIDGETS);
    form->widgets[form->count++] = widget;
}

const char *form_text(Form *form, const char *format, ...) {
    assert(form->text_used < FORM_TEXT_CAPACITY);
    char *text = form->texts + form->text_used;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, FORM_TEXT_CAPACITY - form->text_used, format, arguments);
    va_end(arguments);
    form->text_used += strlen(text) + 1;
    return text;
}

void form_sign(Form *form, SDL_FPoint middle, float widest, const char *text) {
    const float width = text_extent(form->canvas, text, TEXT_HEADING, widest, 0).x + 2 * SIGN_ENDS;
    form_add(form, (Widget){WIDGET_SIGN, area_around(middle, fminf(width, widest), SIGN_HEIGHT),
                            .text = text});
}

Area form_panel(Form *form, const char *heading, Area area) {
    form_add(form, (Widget){.kind = WIDGET_PANEL, .area = area});
    form_sign(form, (SDL_FPoint){area_middle(area).x, area.y + SIGN_SAG}, area.w - 2 * GAP,
              heading);
    cut_top(&area, UNDER_SIGN, 0);
    return area_inset(area, PANEL_PADDING, PANEL_PADDING);
}

Area form_dialog(Form *form, const char *heading, float width, float height) {
    const Area whole = form->canvas->whole;
    const Area panel =
        area_centred(whole, width + 2 * PANEL_PADDING, height + UNDER_SIGN + 2 * PANEL_PADDING);
    form_add(form, (Widget){.kind = WIDGET_VEIL, .area = whole});
    return form_panel(form, heading, area_moved(panel, 0, (SIGN_HEIGHT / 2.0F - SIGN_SAG) / 2));
}

void form_icon(Form *form, Area area, Icon icon) {
    form_add(form, (Widget){WIDGET_ICON, area, .icon = icon});
}

void form_label(Form *form, Area area, const char *text, TextStyle style) {
    form_add(form, (Widget){.kind = WIDGET_LABEL, .area = area, .text = text, .style = style});
}

void form_button(Form *form, Area area, const char *text, int32_t choice) {
    form_add(form, (Widget){.kind = WIDGET_BUTTON, .area = area, .text = text, .choice = choice});
}

Area slider_track(const Widget *slider) {
    Area track = area_inset(slider->area, 22, 0);
    cut_left(&track, slider->text != NULL ? SLIDER_NAME_WIDTH : 0, 0);
    return area_moved(area_centred(track, track.w, 6), 0, -1);
}

const Widget *form_find(const Form *form, int32_t choice) {
    for (int32_t i = 0; choice != NO_CHOICE && i < form->count; i++) {
        if (form->widgets[i].choice == choice) {
            return &form->widgets[i];
        }
    }
    return NULL;
}

TextField *form_field(const Form *form) {
    TextField *field = NULL;
    for (const Widget *widget = form->widgets; widget < form->widgets + form->count; widget++) {
        if (widget->field != NULL && (field == NULL || widget->choice == *form->focus)) {
            field = widget->field;
        }
    }
    return field;
}
