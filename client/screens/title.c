#include "base/text.h"
#include "screens/home.h"
#include "ui/widgets.h"

enum { CONTINUE = 1, CAMPAIGN, CLASSIC, OPEN_FIELDS, HOST, JOIN, RECORDS, SETTINGS, HELP, QUIT };
enum { COLUMN_WIDTH = 440, COLUMN_HEIGHT = 492, MENU_WIDTH = 216, ITEM_HEIGHT = 35 };

static const struct {
    const char *name, *hint;
    bool ends_group;
} ITEMS[] = {
    [CONTINUE] = {.name = "Continue"},
    [CAMPAIGN] = {.name = "Campaign"},
    [CLASSIC] = {"Classic", .hint = "The old phone game"},
    [OPEN_FIELDS] = {"Open fields", "Just you and the flock", true},
    [HOST] = {"Host", .hint = "Invite your friends"},
    [JOIN] = {"Join", "Go to a friend's game", true},
    [RECORDS] = {"Records", .hint = "Best times and replays"},
    [SETTINGS] = {.name = "Settings"},
    [HELP] = {.name = "How to play"},
    [QUIT] = {.name = "Quit"},
};

typedef struct {
    const char *level; // where Continue leads
    char title[TITLE_CAPACITY];
    int32_t partners;
    int32_t medals, levels; // in the campaign
} Title;

// Continue leads to the first level with no medal, or once all have one, the first with the least.
static void update(Shell *shell) {
    Title *state = shell_state(shell);
    const char *next = NULL;
    Medal least = MEDAL_COUNT;
    state->medals = state->levels = 0;
    for (const char *name = NULL;
         (name = level_in_group(LEVEL_GROUP_CAMPAIGN, state->levels)) != NULL; state->levels++) {
        const Medal medal = bests_on(shell->bests, name).medal;
        state->medals += medal != MEDAL_NONE;
        if (medal < least) {
            least = medal;
            next = name;
        }
    }
    Level level;
    Problem ignored; // until it is chosen
    if (next != state->level && level_load(next, &level, &ignored)) {
        TEXT_COPY(state->title, level.title);
        state->partners = suggest_partners(shell, &level);
        level_release(&level);
    }
    state->level = next;
}

static const char *hint_for(Form *form, const Title *state, int32_t choice) {
    if (choice == CAMPAIGN) {
        return form_text(form, "%d of %d medals", state->medals, state->levels);
    }
    return choice == CONTINUE ? state->title : ITEMS[choice].hint;
}

static void lay_out(Shell *shell, Form *form) {
    const Area whole = shell->canvas.whole;
    const float left = whole.w * 0.06F;
    form_add(form, (Widget){.kind = WIDGET_SHADE, .area = {0, 0, left + 680, whole.h}});
    Area column = {left, (whole.h - COLUMN_HEIGHT) / 2 - 4, COLUMN_WIDTH, COLUMN_HEIGHT};
    form_label(form, area_moved(cut_top(&column, 82, 0), -3, 0), "Sheepdog",
               (TextStyle){56, CREAM, .shadow = true});
    form_label(form, cut_top(&column, 24, 16), "Bring the flock home, together",
               (TextStyle){TEXT_BODY, GOLD, .shadow = true});
    for (int32_t choice = CONTINUE; choice <= QUIT; choice++) {
        Area row = cut_top(&column, ITEM_HEIGHT, ITEMS[choice].ends_group ? 10 : 0);
        form_add(form, (Widget){WIDGET_ITEM, cut_left(&row, MENU_WIDTH, 16), choice,
                                .text = ITEMS[choice].name});
        const char *hint = hint_for(form, shell_state(shell), choice);
        if (choice == *form->focus && hint != NULL) {
            form_label(form, area_moved(row, 0, -1), hint, (TextStyle){14, CREAM, .shadow = true});
        }
    }
    form_label(form, (Area){left + ITEM_INDENT, whole.h - 22, MENU_WIDTH, 17},
               "Version " SHEEPDOG_VERSION, (TextStyle){11, .colour = faded(CREAM, 0.6F)});
}

static void carry_on(Shell *shell) {
    const Title *state = shell_state(shell);
    if (!resume_open(shell)) {
        solo_begin(shell, state->level, state->partners);
    }
}

static void choose(Shell *shell, int32_t choice) {
    static void (*const opens[])(Shell *) = {
        [CONTINUE] = carry_on,     [HOST] = host_open, [RECORDS] = best_times_open,
        [SETTINGS] = options_open, [HELP] = help_open, [QUIT] = shell_close};
    if (choice == CAMPAIGN || choice == OPEN_FIELDS) {
        levels_open(shell, choice == CAMPAIGN ? LEVEL_GROUP_CAMPAIGN : LEVEL_GROUP_OPEN_FIELDS);
    } else if (choice == CLASSIC) {
        briefing_open(shell, level_in_group(LEVEL_GROUP_CLASSIC, 0));
    } else if (choice == JOIN) {
        join_open(shell, "", "");
    } else {
        opens[choice](shell);
    }
}

// The player's dog runs on the item that has the focus.
static void draw(Shell *shell, const Form *form) {
    Area item = area_moved(form_find(form, *form->focus)->area, 2, -2);
    const Area place = area_centred(cut_left(&item, ITEM_INDENT, 0), 30, 30);
    const Figure dog = backdrop_figure(shell->backdrop, FACING_RIGHT, GAIT_WALK);
    field_view_draw_dog(backdrop_view(shell->backdrop), shell->preferences->coat, &dog,
                        canvas_sprite_square(&shell->canvas, place));
}

void title_open(Shell *shell) {
    static const ScreenKind kind = {
        lay_out,       choose, update, draw, .state_size = sizeof(Title), .first_focus = CONTINUE,
        .lively = true};
    shell_open(shell, &kind);
    update(shell);
}
