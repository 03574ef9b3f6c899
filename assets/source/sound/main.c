// sheepdog-synth: makes every sound and tune that the game ships.
#include <stdlib.h>
#include <string.h>

#include "animals.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/options.h"
#include "farm.h"
#include "nature.h"
#include "ogg_file.h"
#include "tunes.h"
#include "wolves.h"

// How a kind of sound is levelled and stored.
typedef struct {
    double window, decibels; // see track_level
    int32_t channels;
    float quality;
} Finish;

// Effects are all made equally loud, and the game sets their balance.
static const Finish effect = {0.15, -18, 1, 0.4F};
static const Finish fanfare = {0.4, -18, 2, 0.3F};
static const Finish music = {20, -27, 2, 0.25F};

// It has either `make` or `score`.
typedef struct {
    const char *name;
    const Finish *finish;
    int32_t takes; // their files are numbered from 1; a tune has none and no number
    Track (*make)(int32_t take, Random *random);
    const Score *score;
} Recipe;

static const Recipe recipes[] = {
    {"sounds/bark", &effect, BARK_TAKES, .make = make_bark},
    {"sounds/bleat", &effect, BLEAT_TAKES, .make = make_bleat},
    {"sounds/murmur", &effect, 1, .make = make_murmur},
    {"sounds/hooves", &effect, 1, .make = make_hooves},
    {"sounds/bump", &effect, 1, .make = make_bump},
    {"sounds/wind", &effect, 1, .make = make_wind},
    {"sounds/rain", &effect, 1, .make = make_rain},
    {"sounds/bird", &effect, BIRD_TAKES, .make = make_bird},
    {"sounds/cricket", &effect, 1, .make = make_cricket},
    {"sounds/owl", &effect, 1, .make = make_owl},
    {"sounds/howl", &effect, HOWL_TAKES, .make = make_howl},
    {"sounds/growl", &effect, 1, .make = make_growl},
    {"sounds/yelp", &effect, 1, .make = make_yelp},
    {"sounds/whimper", &effect, 1, .make = make_whimper},
    {"sounds/open", &effect, 1, .make = make_gate_opening},
    {"sounds/shut", &effect, 1, .make = make_gate_shutting},
    {"sounds/plate", &effect, 1, .make = make_plate},
    {"sounds/bramble", &effect, BRAMBLE_TAKES, .make = make_bramble},
    {"sounds/cart", &effect, 1, .make = make_cart},
    {"sounds/splash", &effect, SPLASH_TAKES, .make = make_splash},
    {"sounds/squelch", &effect, SQUELCH_TAKES, .make = make_squelch},
    {"sounds/chime", &effect, 1, .score = &chime_cue},
    {"sounds/move", &effect, 1, .score = &move_cue},
    {"sounds/choose", &effect, 1, .score = &choose_cue},
    {"sounds/back", &effect, 1, .score = &back_cue},
    {"sounds/count", &effect, 1, .score = &count_cue},
    {"sounds/go", &effect, 1, .score = &go_cue},
    {"sounds/chat", &effect, 1, .score = &chat_cue},
    {"sounds/here", &effect, 1, .score = &here_cue},
    {"sounds/order", &effect, 1, .score = &order_cue},
    {"sounds/bell", &effect, 1, .score = &bell_cue},
    {"sounds/daze", &effect, 1, .score = &daze_cue},
    {"sounds/taken", &effect, 1, .score = &taken_cue},
    {"sounds/lost", &fanfare, 1, .score = &lost_tune},
    {"sounds/win", &fanfare, 1, .score = &win_tune},
    {"sounds/record", &fanfare, 1, .score = &record_tune},
    {"music/menu", &music, .score = &menu_tune},
    {"music/field", &music, .score = &field_tune},
};

static bool perform(const Recipe *recipe, int32_t take, Track *track, Problem *problem) {
    Random random = random_seeded(1000 + take);
    if (recipe->score == NULL) {
        *track = recipe->make(take, &random);
    } else if (!score_perform(recipe->score, track, &random, problem)) {
        return false;
    }
    if (recipe->score == NULL || !recipe->score->loops) {
        track_fade_out(track, 0.2 * track->length / samples_in(1));
    }
    track_level(track, recipe->finish->window, recipe->finish->decibels);
    return true;
}

static bool write_take(const char *folder, const Recipe *recipe, int32_t take, Problem *problem) {
    const Path path = recipe->takes == 0
                          ? path_format("%s/%s.ogg", folder, recipe->name)
                          : path_format("%s/%s%d.ogg", folder, recipe->name, take + 1);
    Track track = {0, NULL};
    const bool written = perform(recipe, take, &track, problem) &&
                         ogg_file_write(path.text, &track, recipe->finish->channels,
                                        recipe->finish->quality, problem);
    free(track.samples);
    if (!written) {
        problem_locate(problem, "%s", path.text);
    }
    return written;
}

int main(int argc, char **argv) {
    const char *folder = NULL;
    const char *only = "";
    const Option options[] = {
        {"only", "TEXT", "Make only the files with this in their name, such as bark",
         .text = &only},
    };
    const Command command = {.name = "sheepdog-synth",
                             .usage = "[options] FOLDER\n\nFills FOLDER/sounds and FOLDER/music.",
                             .options = options,
                             .option_count = COUNT_OF(options),
                             .operand = &folder,
                             .operand_name = "FOLDER"};
    ExitStatus status;
    if (!command_parse(&command, argc, argv, &status)) {
        return (int)status;
    }
    Problem problem;
    problem_set(&problem, "no sound has \"%s\" in its name", only);
    bool written = false;
    for (const Recipe *recipe = recipes; recipe < recipes + COUNT_OF(recipes); recipe++) {
        const int32_t files = strstr(recipe->name, only) == NULL ? 0 : max32(recipe->takes, 1);
        for (int32_t take = 0; take < files; take++) {
            written = write_take(folder, recipe, take, &problem);
            if (!written) {
                return (int)command_failed(&command, &problem);
            }
        }
    }
    return written ? STATUS_DONE : (int)command_misused(&command, &problem);
}
