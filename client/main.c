// sheepdog: the game's command line.
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "app/app.h"
#include "base/memory.h"
#include "base/options.h"
#include "base/os.h"
#include "base/text.h"
#include "level/level_file.h"
#include "protocol/password.h"
#include "protocol/status.h"
#include "screens/screens.h"

typedef struct {
    const char *operand, *level, *name, *password_file;
    SoloSettings solo;
} Request;

// What a request comes to, once its files have been read.
typedef struct {
    char password[PASSWORD_CAPACITY];
    Replay *replay;
} Plan;

static Profile make_profile(const char *folder, const char *name) {
    Profile profile = {0};
    Problem problem;
    if (!identity_load(folder, &profile.identity, &problem)) {
        fprintf(stderr, "sheepdog: %s. Playing as a guest.\n", problem.text);
        profile.identity = identity_generate();
    }
    TEXT_COPY(profile.name, name);
    return profile;
}

// No address has a slash, or ends as a replay's name does. A file that is there needs neither.
static bool names_replay(const char *operand) {
    const char *suffix = strrchr(operand, '.');
    return strstr(operand, "://") == NULL &&
           (strchr(operand, '/') != NULL || os_file_stamp(operand) != 0 ||
            (suffix != NULL && strcasecmp(suffix, REPLAY_SUFFIX) == 0));
}

static ExitStatus check_level(const Command *command, const Request *request) {
    Level level;
    Problem problem;
    if (!level_load(request->level, &level, &problem)) {
        return command_failed(command, &problem);
    }
    const int32_t most = solo_most_partners(&level);
    level_release(&level);
    if (request->solo.partners > most) {
        problem_set(&problem, "--bots can be at most %d on %s", most, request->level);
        return command_misused(command, &problem);
    }
    return STATUS_DONE;
}

// Whatever is wrong is said on the terminal, before any window opens.
static ExitStatus prepare(const Command *command, const Request *request, Plan *plan) {
    Problem problem;
    const bool watching = request->operand != NULL && names_replay(request->operand);
    const bool joining = request->operand != NULL && !watching;
    if (request->operand != NULL &&
        (request->level != NULL || request->solo.seeded || request->solo.partners > 0)) {
        problem_set(&problem, "--level, --bots and --seed are for solo play: %s has its own",
                    watching ? "a replay" : "a server");
        return command_misused(command, &problem);
    }
    if (request->password_file != NULL && !joining) {
        problem_set(&problem, "--password-file needs the address or invite of a server to join");
        return command_misused(command, &problem);
    }
    if ((request->password_file != NULL &&
         !password_load(request->password_file, plan->password, &problem)) ||
        (watching && (plan->replay = replay_open(request->operand, &problem)) == NULL)) {
        return command_failed(command, &problem);
    }
    return request->level != NULL ? check_level(command, request) : STATUS_DONE;
}

static ExitStatus play(const Command *command, const Request *request, const Plan *plan) {
    const Path folder = os_user_folder("sheepdog");
    const Profile profile = make_profile(folder.text, request->name);
    Problem problem;
    App *app = app_create(folder.text, &profile, request->solo, &problem);
    if (app == NULL) {
        replay_close(plan->replay);
        return command_failed(command, &problem);
    }
    app->shell.reach = (Reach){0, address_local_network()};
    if (plan->replay != NULL) {
        watch_open(&app->shell, plan->replay);
    } else if (request->operand != NULL) {
        join_open(&app->shell, request->operand, plan->password);
    } else if (request->level != NULL) {
        solo_open(&app->shell, request->level, request->solo);
    } else {
        resume_open(&app->shell);
    }
    while (app_turn(app)) {
    }
    app_destroy(app);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    Request request = {.name = ""};
    int64_t bots = 0;
    const Option options[] = {
        {"name", "NAME", "What other players call you, for this run", .text = &request.name},
        {"password-file", "FILE", "A file that holds the server's password",
         .text = &request.password_file},
        {"level", "LEVEL", "Play alone on a shipped level or a map file", .text = &request.level},
        {"bots", "N", "Computer dogs that help in solo play", .number = &bots,
         .high = MAX_DOGS - 1},
        {"seed", "N", "Start every solo round the same way", .number = &request.solo.seed,
         .low = INT64_MIN, .high = INT64_MAX, .given = &request.solo.seeded},
    };
    const Command command = {.name = "sheepdog",
                             .usage = "[HOST[:PORT] | INVITE | REPLAY] [OPTIONS]\n\n"
                                      "Opens the menu, joins a server or plays a replay file.",
                             .options = options,
                             .option_count = COUNT_OF(options),
                             .operand = &request.operand};
    ExitStatus status = STATUS_DONE;
    if (command_parse(&command, argc, argv, &status)) {
        request.solo.partners = (int32_t)bots;
        Plan plan = {0};
        status = prepare(&command, &request, &plan);
        status = status == STATUS_DONE ? play(&command, &request, &plan) : status;
    }
    return (int)status;
}
