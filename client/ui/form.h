// The widgets of one screen. A screen lists them afresh for each event and each frame, so it has
// no layout to keep up to date, and the form makes them work by keyboard, gamepad and mouse.
#pragma once

#include "ui/icons.h"
#include "ui/lettering.h"
#include "ui/text_field.h"

enum { MAX_WIDGETS = 128, FORM_TEXT_CAPACITY = 4096, NO_CHOICE = 0 };

typedef enum {
    WIDGET_VEIL, // dims the field
    WIDGET_PANEL,
    WIDGET_WELL,  // a hollow in a panel, for a list to lie in
    WIDGET_PLATE, // dark, behind light text over the field
    WIDGET_SIGN,  // a heading on a plank
    WIDGET_POST,
    WIDGET_ICON,
    WIDGET_LABEL,
    WIDGET_KEY_CAP,
    WIDGET_BUTTON, // with no text, the screen draws on it
    WIDGET_ITEM,   // a button on a signpost
    WIDGET_SWITCH,
    WIDGET_SLIDER,
    WIDGET_CARD, // one of a set, which the screen draws on: moving to it selects it
    WIDGET_STEPPER,
    WIDGET_FIELD,
} WidgetKind;

typedef struct {
    WidgetKind kind;
    Area area;
    // The screen's own number for it, which is returned when it is chosen. One with NO_CHOICE
    // cannot take the focus.
    int32_t choice;
    const char *text; // for a field, what it shows when empty
    TextStyle style;  // a label's
    Icon icon;
    int32_t *value; // a stepper's count, from 0 to `most`; or the choice of the selected card
    int32_t most;
    int32_t stride; // how far a key moves a slider, whose value also runs from 0 to `most`
    bool *flag;     // a switch's
    TextField *field;
    bool secret; // the field shows a star for each byte
} Widget;

typedef struct {
    const Canvas *canvas;
    int32_t *focus;      // the choice of the widget that has it, which the screen keeps
    int32_t back, pause; // the choices that those buttons make
    int32_t beyond;      // and that a click makes on no widget at all
    int32_t count;
    Widget widgets[MAX_WIDGETS];
    size_t text_used;
    char texts[FORM_TEXT_CAPACITY];
} Form;

void form_begin(Form *form, const Canvas *canvas, int32_t *focus);
void form_add(Form *form, Widget widget);

// Text that lasts as long as the form.
__attribute__((format(printf, 2, 3))) const char *form_text(Form *form, const char *format, ...);

// A panel with its heading on a sign across the top. Returns the room on it.
Area form_panel(Form *form, const char *heading, Area area);

// One in the middle of the dimmed field, with this much room on it.
Area form_dialog(Form *form, const char *heading, float width, float height);

void form_sign(Form *form, SDL_FPoint middle, float widest, const char *text);
void form_icon(Form *form, Area area, Icon icon);
void form_label(Form *form, Area area, const char *text, TextStyle style);
void form_button(Form *form, Area area, const char *text, int32_t choice);

// The part of a slider that its knob runs along.
Area slider_track(const Widget *slider);

// NULL if there is none.
const Widget *form_find(const Form *form, int32_t choice);

// Where typing goes: the field in focus, or else the first. NULL if there is none.
TextField *form_field(const Form *form);
