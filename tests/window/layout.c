#include "window/layout.h"

#include "base/memory.h"
#include "ui/form_events.h"
#include "ui/theme.h"

static void assert_in_window(const Form *form, const Widget *widget) {
    const Area window = area_inset(form->canvas->whole, -0.01F, -0.01F);
    const Area area = widget->area;
    const float foot = widget->kind == WIDGET_POST ? area.y : area.y + area.h;
    assert_true(SDL_PointInFRect(&(SDL_FPoint){area.x, area.y}, &window));
    assert_true(SDL_PointInFRect(&(SDL_FPoint){area.x + area.w, foot}, &window));
}

// With no ellipsis, more room would make no difference.
static void assert_whole(const Form *form, const Widget *widget) {
    const bool label = widget->kind == WIDGET_LABEL;
    const float size = label ? widget->style.size : TEXT_BODY;
    const Area room = area_inset(widget->area, label ? 0 : 5, 0);
    if (text_extent(form->canvas, widget->text, size, room.w, room.h).y !=
        text_extent(form->canvas, widget->text, size, room.w, form->canvas->whole.h).y) {
        fail_msg("\"%s\" is cut short", widget->text);
    }
}

static void assert_clear_of_others(const Form *form, const Widget *widget) {
    const Area inside = area_inset(widget->area, 0.01F, 0.01F);
    for (const Widget *other = form->widgets; other < widget; other++) {
        if (other->text != NULL && SDL_HasIntersectionF(&inside, &other->area)) {
            fail_msg("\"%s\" overlaps \"%s\"", widget->text, other->text);
        }
    }
}

// On a copy in which all is a plain button, so that the arrows change no value.
static void assert_arrows_reach_all(const Form *form) {
    Form plain = *form;
    int32_t focus = NO_CHOICE;
    bool reached[MAX_WIDGETS] = {0};
    plain.focus = &focus;
    for (int32_t i = 0; i < plain.count; i++) {
        plain.widgets[i] =
            (Widget){WIDGET_BUTTON, form->widgets[i].area, .choice = form->widgets[i].choice};
        reached[i] =
            plain.widgets[i].choice == NO_CHOICE || plain.widgets[i].choice == *form->focus;
    }
    for (int32_t pass = 0; pass < plain.count * plain.count; pass++) {
        const int32_t from = pass % plain.count;
        const WidgetKind kind = form->widgets[from].kind;
        const bool takes_sideways =
            kind == WIDGET_SLIDER || kind == WIDGET_STEPPER ||
            (kind == WIDGET_FIELD && form->widgets[from].field->text[0] != '\0');
        for (MenuCommand way = MENU_RIGHT; reached[from] && way <= MENU_UP; way++) {
            focus = plain.widgets[from].choice;
            if ((!takes_sideways || way == MENU_UP || way == MENU_DOWN) &&
                form_respond(&plain, &(MenuEvent){.command = way}).moved) {
                reached[form_find(&plain, focus) - plain.widgets] = true;
            }
        }
    }
    for (int32_t i = 0; i < plain.count; i++) {
        if (!reached[i]) {
            fail_msg("no arrows lead to choice %d, \"%s\"", plain.widgets[i].choice,
                     form->widgets[i].text != NULL ? form->widgets[i].text : "");
        }
    }
}

static void assert_form_is_good(const Form *form) {
    for (const Widget *widget = form->widgets; widget < form->widgets + form->count; widget++) {
        assert_in_window(form, widget);
        if (widget->text != NULL) {
            assert_clear_of_others(form, widget);
            assert_whole(form, widget);
        }
    }
    assert_arrows_reach_all(form);
}

void assert_well_laid_out(Desk *desk) {
    // The first has the largest dots that a window can have for its size. The last is the desk's.
    static const SDL_Point sizes[] = {{938, 667}, {427, 301}, {433, 700}, {850, 310}, {480, 320}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(desk->app->display.window, sizes[i].x, sizes[i].y);
        shell_lay_out(&desk->app->shell, &desk->app->form);
        assert_int_equal(canvas_length(&desk->app->shell.canvas, desk->app->shell.canvas.whole.w),
                         sizes[i].x);
        assert_form_is_good(&desk->app->form);
    }
    desk_turn(desk);
}
