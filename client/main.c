// sheepdog: the game's command line.
#include <stdio.h>
#include <string.h>

#include "app/app.h"
#include "base/memory.h"
#include "base/options.h"
#include "base/os.h"
#include "base/text.h"
#include "level/level_file.h"
#include "protocol/status.h"
#include "screens/screens.h"

typedef struct {
    const char *address, *level, *name;
    SoloSettings solo;
} Request;

// A player who gives no name gets a collie's, and the same one each time.
static Profile make_profile(const char *name) {
    static const char *const collies[] = {"Shep",  "Bramble", "Pip",  "Maisie",
                                          "Scout", "Bracken", "Juno", "Wren"};
    Profile profile;
    Problem problem;
    if (!identity_load(os_user_folder("sheepdog").text, &profile.identity, &problem)) {
        fprintf(stderr, "sheepdog: %s. Playing as a guest.\n", problem.text);
        profile.identity = identity_generate();
    }
    text_clean(profile.name, sizeof profile.name, name, strlen(name));
    if (profile.name[0] == '\0') {
        SDL_strlcpy(profile.name, collies[profile.identity.public_key[0] % COUNT_OF(collies)],
                    sizeof profile.name);
    }
    return profile;
}

// `level` is NULL unless one was asked for.
static ExitStatus play(const Command *command, const Request *request, const Level *level) {
    Problem problem;
    if (level != NULL && request->solo.partners > solo_most_partners(level)) {
        problem_set(&problem, "--bots can be at most %d on %s", solo_most_partners(level),
                    request->level);
        return command_misused(command, &problem);
    }
    const Profile profile = make_profile(request->name);
    App *app = app_create(os_user_folder("sheepdog").text, &profile, request->solo, &problem);
    if (app == NULL) {
        return command_failed(command, &problem);
    }
    app->shell.reach = (Reach){0, address_local_network()};
    if (level != NULL) {
        solo_open(&app->shell, request->level, request->solo);
    } else if (request->address != NULL) {
        join_open(&app->shell, request->address, "");
    } else {
        resume_open(&app->shell);
    }
    while (app_turn(app)) {
    }
    app_destroy(app);
    return STATUS_DONE;
}

static ExitStatus run(const Command *command, const Request *request) {
    Problem problem;
    if (request->address != NULL &&
        (request->level != NULL || request->solo.seeded || request->solo.partners > 0)) {
        problem_set(&problem,
                    "--level, --bots and --seed are for solo play: a server chooses its own");
        return command_misused(command, &problem);
    }
    if (request->level == NULL) {
        return play(command, request, NULL);
    }
    Level level;
    if (!level_load(request->level, &level, &problem)) {
        return command_failed(command, &problem);
    }
    const ExitStatus status = play(command, request, &level);
    level_release(&level);
    return status;
}

int main(int argc, char **argv) {
    Request request = {.name = ""};
    int64_t bots = 0;
    const Option options[] = {
        {"name", "NAME", "What other players call you", .text = &request.name},
        {"level", "LEVEL", "Play alone on a shipped level or a map file", .text = &request.level},
        {"bots", "N", "Computer dogs that help in solo play", .number = &bots,
         .high = MAX_DOGS - 1},
        {"seed", "N", "Start every solo round the same way", .number = &request.solo.seed,
         .low = INT64_MIN, .high = INT64_MAX, .given = &request.solo.seeded},
    };
    const Command command = {.name = "sheepdog",
                             .usage = "[HOST[:PORT]] [OPTIONS]\n\n"
                                      "Opens the menu, or joins the server at HOST.",
                             .options = options,
                             .option_count = COUNT_OF(options),
                             .operand = &request.address};
    ExitStatus status = STATUS_DONE;
    if (command_parse(&command, argc, argv, &status)) {
        request.solo.partners = (int32_t)bots;
        status = run(&command, &request);
    }
    return (int)status;
}
