// The first screen: the game's name over a signpost.
#include "base/text.h"
#include "screens/catalogue.h"
#include "screens/home.h"
#include "ui/logo.h"

enum { PLAY = 1, CAMPAIGN, CLASSIC, OPEN_FIELDS, HOST, JOIN, RECORDS, SETTINGS, HELP, QUIT };
enum { MENU_WIDTH = 350, ITEM_HEIGHT = 38, ITEM_GAP = 6, POST_WIDTH = 20, DOG_SIZE = 32 };
enum { COLUMN_HEIGHT = 470, TAGLINE_HEIGHT = 26 };

static const struct {
    const char *name, *hint;
} ITEMS[] = {
    [CAMPAIGN] = {.name = "Campaign"},
    [CLASSIC] = {"Classic", "The old phone game"},
    [OPEN_FIELDS] = {"Open fields", "From 50 sheep to 10,000"},
    [HOST] = {"Host", "Invite your friends"},
    [JOIN] = {"Join", "Go to a friend's game"},
    [RECORDS] = {"Records", "Best times and replays"},
    [SETTINGS] = {"Settings", "Your name, coat, sound and keys"},
    [HELP] = {.name = "How to play"},
    [QUIT] = {.name = "Quit"},
};

typedef struct {
    Progress progress;
    char title[TITLE_CAPACITY]; // of the level that comes next
    int32_t partners;           // likewise
    Area logo;
} Title;

static void update(Shell *shell) {
    Title *state = shell_state(shell);
    const Progress progress = campaign_progress(shell->bests);
    Level level;
    Problem ignored; // until it is chosen
    if (progress.next != state->progress.next && level_load(progress.next, &level, &ignored)) {
        TEXT_COPY(state->title, level.title);
        state->partners = suggest_partners(shell, &level);
        level_release(&level);
    }
    state->progress = progress;
}

static const char *name_of(const Title *state, int32_t choice) {
    if (choice == PLAY) {
        return state->progress.won > 0 ? "Continue" : "Play";
    }
    return ITEMS[choice].name;
}

static const char *hint_for(Form *form, const Title *state, int32_t choice) {
    if (choice == CAMPAIGN) {
        return form_text(form, "%d of %d medals", state->progress.medals, CAMPAIGN_LEVELS);
    }
    return choice == PLAY ? state->title : ITEMS[choice].hint;
}

// Words on a dark plate that is as wide as they are.
static void add_caption(Form *form, Area strip, const char *text, TextStyle style) {
    const float width = text_extent(form->canvas, text, style.size, strip.w, 0).x + 2 * GAP;
    const Area plate = {strip.x + (strip.w - width) * (float)style.align / 2, strip.y, width,
                        strip.h};
    form_add(form, (Widget){.kind = WIDGET_PLATE, .area = plate});
    style.align = ALIGN_CENTRE;
    form_label(form, plate, text, style);
}

// The ways to play have a plank each, and the rest go in pairs.
static Area item_area(Area menu, int32_t choice) {
    const int32_t row = choice < HOST ? choice - PLAY : HOST - PLAY + (choice - HOST) / 2;
    const Area plank = {menu.x, menu.y + (float)(row * (ITEM_HEIGHT + ITEM_GAP)), menu.w,
                        ITEM_HEIGHT};
    return choice < HOST ? area_inset(plank, 50, 0)
                         : area_column(area_moved(plank, 0, GAP), (choice - HOST) % 2, 2, 8);
}

static void lay_out(Shell *shell, Form *form) {
    Title *state = shell_state(shell);
    const Area whole = shell->canvas.whole;
    Area column = {(whole.w - LOGO_WIDTH) * 0.06F, (whole.h - COLUMN_HEIGHT) / 2 - GAP, LOGO_WIDTH,
                   COLUMN_HEIGHT};
    state->logo = cut_top(&column, LOGO_HEIGHT, 2);
    add_caption(form, cut_top(&column, TAGLINE_HEIGHT, 24), "Bring the flock home, together",
                (TextStyle){TEXT_BODY, GOLD, .align = ALIGN_CENTRE});
    const Area menu = area_centred(column, MENU_WIDTH, column.h);
    for (int32_t side = -1; side <= 1; side += 2) {
        const Area post = {area_middle(menu).x + (float)side * 82 - POST_WIDTH / 2.0F, menu.y - 10,
                           POST_WIDTH, whole.h - menu.y + 20};
        form_add(form, (Widget){.kind = WIDGET_POST, .area = post});
    }
    for (int32_t choice = PLAY; choice <= QUIT; choice++) {
        const Area item = item_area(menu, choice);
        form_add(form, (Widget){WIDGET_ITEM, item, choice, .text = name_of(state, choice)});
        const char *hint = hint_for(form, state, choice);
        if (choice == *form->focus && hint != NULL) {
            const float left = (choice < HOST ? item.x + item.w : menu.x + menu.w) + 18;
            add_caption(form, (Area){left, item.y + 5, 300, ITEM_HEIGHT - 10}, hint,
                        (TextStyle){TEXT_BODY, .colour = CREAM});
        }
    }
    add_caption(form, (Area){whole.w - 208, whole.h - 8 - TAGLINE_HEIGHT, 200, TAGLINE_HEIGHT},
                "v" SHEEPDOG_VERSION, (TextStyle){TEXT_BODY, OAT, .align = ALIGN_RIGHT});
}

static void carry_on(Shell *shell) {
    const Title *state = shell_state(shell);
    if (!resume_open(shell)) {
        solo_begin(shell, state->progress.next, state->partners);
    }
}

static void choose(Shell *shell, int32_t choice) {
    static void (*const opens[])(Shell *) = {
        [PLAY] = carry_on,  [CAMPAIGN] = campaign_open,  [OPEN_FIELDS] = open_fields_open,
        [HOST] = host_open, [RECORDS] = best_times_open, [SETTINGS] = options_open,
        [HELP] = help_open, [QUIT] = shell_close};
    if (choice == CLASSIC) {
        briefing_open(shell, level_in_group(LEVEL_GROUP_CLASSIC, 0));
    } else if (choice == JOIN) {
        join_open(shell, "", "");
    } else {
        opens[choice](shell);
    }
}

// The player's dog runs on the item that has the focus.
static void draw(Shell *shell, const Form *form) {
    draw_logo(form->canvas, area_middle(((const Title *)shell_state(shell))->logo));
    Area item = area_moved(form_find(form, *form->focus)->area, -3, -2);
    const Area place = area_centred(cut_left(&item, DOG_SIZE, 0), DOG_SIZE, DOG_SIZE);
    const Figure dog = backdrop_figure(shell->backdrop, FACING_RIGHT, GAIT_WALK);
    field_view_draw_dog(backdrop_view(shell->backdrop), shell->preferences->coat, &dog,
                        canvas_sprite_square(&shell->canvas, place));
}

void title_open(Shell *shell) {
    static const ScreenKind kind = {
        lay_out,       choose, update, draw, .state_size = sizeof(Title), .first_focus = PLAY,
        .lively = true};
    shell_open(shell, &kind);
    update(shell);
}
