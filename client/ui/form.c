#include "ui/form.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "ui/theme.h"

enum { HEADING_HEIGHT = 42, SLIDER_NAME_WIDTH = 124 };

void form_begin(Form *form, const Canvas *canvas, int32_t *focus) {
    form->canvas = canvas;
    form->focus = focus;
    form->back = form->pause = NO_CHOICE;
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

Area form_panel(Form *form, float width, float height) {
    const Area room = area_centred(form->canvas->whole, width, height);
    form_add(form, (Widget){.kind = WIDGET_VEIL, .area = form->canvas->whole});
    form_add(form, (Widget){.kind = WIDGET_PANEL,
                            .area = area_inset(room, -PANEL_PADDING, -PANEL_PADDING)});
    return area_moved(room, 0, -3);
}

Area form_dialog(Form *form, const char *heading, float width, float height) {
    Area rest = form_panel(form, width, height + HEADING_HEIGHT + GAP);
    form_label(form, cut_top(&rest, HEADING_HEIGHT, GAP), heading,
               (TextStyle){TEXT_HEADING, INK, .align = ALIGN_CENTRE});
    return rest;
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
    return area_moved(area_centred(track, track.w, 8), 0, -2);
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
