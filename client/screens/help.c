// How to play: the player's own controls, and a page each on herding and on what gets in the way.
#include "base/memory.h"
#include "screens/screens.h"
#include "ui/skins.h"
#include "ui/widgets.h"

enum { CONTROLS = 1, HERDING, HAZARDS, BACK };
enum { PAGE_WIDTH = 700, PAGE_HEIGHT = 417, TAB_HEIGHT = 38, TIPS_A_PAGE = 6, TIP_HEIGHT = 100 };
enum { PICTURE_SIZE = 80, ROW_HEIGHT = 29, NAME_WIDTH = 150 };

typedef enum { SHOW_DOG, SHOW_SHEEP, SHOW_BLACK_SHEEP, SHOW_THING, SHOW_MEDAL } Subject;

typedef struct {
    const char *heading, *text;
    Subject subject;
    Gait gait;
    KindId kind;
} Tip;

static const Tip TIPS[2 * TIPS_A_PAGE] = {
    {"Get behind them", "Sheep run from you. Go wide, then drive them to the straw fold.", SHOW_DOG,
     .gait = GAIT_WALK},
    {"Go gently", "A charge splits the flock. Creep to ease it through a gap.", SHOW_DOG,
     .gait = GAIT_CREEP},
    {"Bark with care", "A bark shifts stubborn sheep, and sends timid ones flying.", SHOW_SHEEP,
     .gait = GAIT_RUN},
    {"Save your breath", "Sprint to head off strays. Run out of stamina and you must rest.",
     SHOW_DOG, .gait = GAIT_RUN},
    {"Partners", "Send a computer dog to hold the spot where you stand, then free it.", SHOW_DOG,
     .gait = GAIT_REST},
    {"Medals", "Beat a level's times for bronze, silver and gold, alone or with friends.",
     .subject = SHOW_MEDAL},

    {"Wolves", "They drag off stragglers. Bark until they let go, with two dogs if you can.",
     SHOW_THING, GAIT_WALK, KIND_WOLF},
    {"Caves", "A sheep that a wolf gets inside is lost. Lose too many and the round is over.",
     SHOW_THING, .kind = KIND_CAVE},
    {"Gates", "One stays open while a dog stands on its plate. Send a partner to hold it.",
     SHOW_THING, .kind = KIND_GATE},
    {"Brambles", "Three barks bring one down, or two from different dogs.", SHOW_THING,
     .kind = KIND_BRAMBLE},
    {"Carts", "They scatter the flock and daze a dog. Cross the lane between them.", SHOW_THING,
     .kind = KIND_CART},
    {"Black sheep", "They flock with the white, but have a fold of their own.", SHOW_BLACK_SHEEP,
     .gait = GAIT_STAND},
};

typedef struct {
    int32_t page;
    Area pictures[TIPS_A_PAGE];
} Help;

static const Tip *tips_on(int32_t page) {
    return page == HERDING ? TIPS : TIPS + TIPS_A_PAGE;
}

static void add_cap(Form *form, Area *cell, const char *text) {
    const Area place = cut_left(cell, key_cap_width(form->canvas, text), 4);
    form_add(form, (Widget){WIDGET_KEY_CAP, area_centred(place, place.w, KEY_CAP_HEIGHT),
                            .text = form_text(form, "%s", text)});
}

static Area cell_for(Area row, Scheme scheme) {
    cut_left(&row, NAME_WIDTH, 0);
    return area_column(row, (int32_t)scheme, SCHEME_COUNT, 8);
}

static Area add_row(Form *form, Area *table, const char *name) {
    const Area row = cut_top(table, ROW_HEIGHT, 0);
    if ((int32_t)(table->h / ROW_HEIGHT) % 2 == 1) {
        form_add(form, (Widget){.kind = WIDGET_WELL, .area = area_inset(row, -GAP, 0)});
    }
    form_label(form, (Area){row.x, row.y, NAME_WIDTH, row.h}, name,
               (TextStyle){TEXT_BODY, .colour = INK});
    return row;
}

// Four caps if they fit, as letters and arrows do, and otherwise their names in a line.
static void add_run_keys(Form *form, Area cell, const Bindings *bindings, Scheme scheme) {
    static const Action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const char *const arrows[][2] = {
        {"Up", "↑"}, {"Left", "←"}, {"Down", "↓"}, {"Right", "→"}};
    KeyLabel keys[COUNT_OF(order)];
    float width = 0;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        keys[i] = binding_label(bindings, scheme, order[i]);
        if (strcmp(keys[i].text, arrows[i][0]) == 0) {
            SDL_strlcpy(keys[i].text, arrows[i][1], sizeof keys[i].text);
        }
        width += key_cap_width(form->canvas, keys[i].text) + 4;
    }
    if (width > cell.w) {
        form_label(form, cell,
                   form_text(form, "%s, %s, %s, %s", keys[0].text, keys[1].text, keys[2].text,
                             keys[3].text),
                   (TextStyle){TEXT_BODY, .colour = INK});
        return;
    }
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        add_cap(form, &cell, keys[i].text);
    }
}

static void add_key(Form *form, Area row, Scheme scheme, const char *text) {
    Area cell = cell_for(row, scheme);
    add_cap(form, &cell, text);
}

static void lay_out_controls(Form *form, Area table, const Bindings *bindings) {
    Area row = cut_top(&table, 20, 0);
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        form_label(form, cell_for(row, scheme), scheme_name(scheme),
                   (TextStyle){TEXT_BODY, .colour = FADED_INK});
    }
    row = add_row(form, &table, "Run");
    add_run_keys(form, cell_for(row, SCHEME_KEYS), bindings, SCHEME_KEYS);
    add_run_keys(form, cell_for(row, SCHEME_SECOND_KEYS), bindings, SCHEME_SECOND_KEYS);
    add_key(form, row, SCHEME_PAD, "Left stick");
    for (Action action = ACTION_BARK; action < ACTION_COUNT; action++) {
        row = add_row(form, &table, action_name(action));
        for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
            add_key(form, row, scheme, binding_label(bindings, scheme, action).text);
        }
    }
    row = add_row(form, &table, "Menu");
    add_key(form, row, SCHEME_KEYS, "Esc");
    add_key(form, row, SCHEME_PAD, "Start");
    row = add_row(form, &table, "Add a player");
    add_key(form, row, SCHEME_SECOND_KEYS, "F2");
    add_key(form, row, SCHEME_PAD, "Start");
    add_key(form, add_row(form, &table, "Full screen"), SCHEME_KEYS, "F11");
}

static void lay_out_tips(Help *state, Form *form, Area page) {
    for (int32_t i = 0; i < TIPS_A_PAGE; i++) {
        const Tip *tip = &tips_on(state->page)[i];
        const int32_t row = i / 2;
        Area room = area_column(page, i % 2, 2, 20);
        room = (Area){room.x, room.y + (float)row * (TIP_HEIGHT + 2), room.w, TIP_HEIGHT};
        const Area picture = cut_left(&room, PICTURE_SIZE, GAP);
        state->pictures[i] = (Area){picture.x, picture.y + 8, PICTURE_SIZE, PICTURE_SIZE};
        cut_top(&room, 4, 0);
        form_label(form, cut_top(&room, 26, 0), tip->heading,
                   (TextStyle){TEXT_BOLD, .colour = INK});
        room.h = text_extent(form->canvas, tip->text, TEXT_BODY, room.w, room.h).y;
        form_label(form, room, tip->text, (TextStyle){TEXT_BODY, .colour = FADED_INK});
    }
}

static void lay_out(Shell *shell, Form *form) {
    static const char *const tabs[] = {[CONTROLS] = "Controls", "Herding", "Hazards"};
    Help *state = shell_state(shell);
    Area page = form_dialog(form, "How to play", PAGE_WIDTH, PAGE_HEIGHT);
    const Area strip = area_centred(cut_top(&page, TAB_HEIGHT, 14), 480, TAB_HEIGHT);
    for (int32_t tab = CONTROLS; tab <= HAZARDS; tab++) {
        const Area area = area_column(strip, tab - CONTROLS, HAZARDS, 8);
        form_add(form, (Widget){WIDGET_CARD, area, tab, .value = &state->page});
        form_label(form, area_moved(area, 0, -1), tabs[tab],
                   (TextStyle){TEXT_BOLD, INK, .align = ALIGN_CENTRE});
    }
    form_button(form, area_centred(cut_bottom(&page, 42, GAP), 160, 42), "Back", BACK);
    form->back = BACK;
    if (state->page == CONTROLS) {
        lay_out_controls(form, area_inset(page, 16, 0), shell->input.bindings);
    } else {
        lay_out_tips(state, form, page);
    }
}

static void choose(Shell *shell, int32_t choice) {
    if (choice == BACK) {
        shell_close(shell);
    }
}

static void draw_picture(Shell *shell, const Tip *tip, Area lawn) {
    const Canvas *canvas = &shell->canvas;
    FieldView *view = backdrop_view(shell->backdrop);
    const Area grass = draw_skin(canvas, lawn, SKIN_LAWN, 1);
    const SDL_Rect square = canvas_sprite_square(canvas, area_inset(grass, 7, 7));
    const Figure figure = {.facing = tip->gait == GAIT_REST ? FACING_DOWN : FACING_RIGHT,
                           .gait = tip->gait,
                           .stride = tip->gait == GAIT_REST || tip->gait == GAIT_STAND ? -1 : 1};
    switch (tip->subject) {
    case SHOW_DOG:
        field_view_draw_dog(view, shell->preferences->coat, &figure, square);
        break;
    case SHOW_SHEEP:
        field_view_draw_sheep(view, &figure, square);
        break;
    case SHOW_BLACK_SHEEP:
        field_view_draw_black_sheep(view, &figure, square);
        break;
    case SHOW_THING: {
        // In a small window a large thing does not fit at any whole scale.
        const SDL_Rect frame = canvas_pixels(canvas, grass);
        SDL_RenderSetClipRect(canvas->renderer, &frame);
        field_view_draw_thing(view, tip->kind, &figure, canvas_pixels(canvas, lawn));
        SDL_RenderSetClipRect(canvas->renderer, NULL);
        break;
    }
    case SHOW_MEDAL:
        draw_icon(canvas, ICON_GOLD, area_middle(lawn), 2);
        break;
    }
}

static void draw(Shell *shell, const Form *form) {
    (void)form;
    const Help *state = shell_state(shell);
    for (int32_t i = 0; state->page != CONTROLS && i < TIPS_A_PAGE; i++) {
        draw_picture(shell, &tips_on(state->page)[i], state->pictures[i]);
    }
}

void help_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, .draw = draw, .state_size = sizeof(Help),
                                    .first_focus = CONTROLS};
    Help *state = shell_open(shell, &kind);
    state->page = CONTROLS;
}
