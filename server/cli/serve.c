// With no subcommand: a dedicated server, until it is told to stop.
#include <string.h>

#include "base/memory.h"
#include "base/os.h"
#include "commands.h"
#include "level/level_file.h"
#include "server/log.h"
#include "server/server.h"

enum { MOST_PLAYERS = 4000 }; // ENet has 4,095 slots

typedef struct {
    const char *bind, *data_dir, *level;
    int64_t port, seed, bots, max_players, max_per_address;
    bool seeded;
} Request;

static bool read_bind(const Request *request, Address *address, Problem *problem) {
    if (strchr(request->bind, ':') != NULL || !address_resolve(request->bind, address, problem)) {
        return FAIL(problem, "--bind must be an IPv4 address with no port, not \"%s\"",
                    request->bind);
    }
    address->port = (uint16_t)request->port;
    return true;
}

static Server *start(const Request *request, ServerSettings settings, Problem *problem) {
    Level level;
    if (!level_load(request->level, &level, problem)) {
        return NULL;
    }
    settings.level = &level;
    settings.seeded = request->seeded;
    settings.seed = request->seed;
    settings.bots = (int32_t)request->bots;
    settings.max_players = (int32_t)request->max_players;
    settings.max_per_address = (int32_t)request->max_per_address;
    settings.log = stderr;
    Server *server = identity_load(request->data_dir, &settings.identity, problem)
                         ? server_create(&settings, problem)
                         : NULL;
    level_release(&level);
    return server;
}

static ExitStatus serve(const Command *command, const Request *request, ServerSettings settings) {
    Problem problem;
    if (!read_bind(request, &settings.address, &problem)) {
        return command_misused(command, &problem);
    }
    const int stop = os_watch_for_stop();
    Server *server = start(request, settings, &problem);
    if (server == NULL) {
        return command_failed(command, &problem);
    }
    while (!server_wait(server, stop, -1)) {
        server_update(server, os_now());
    }
    server_destroy(server);
    log_line(stderr, "stopped");
    return STATUS_DONE;
}

ExitStatus serve_command(int argc, char **argv) {
    const ServerSettings defaults = server_settings(NULL);
    const Path data_dir = os_user_folder("sheepdog-server");
    Request request = {.bind = "0.0.0.0",
                       .data_dir = data_dir.text,
                       .level = "meadow",
                       .port = DEFAULT_PORT,
                       .max_players = defaults.max_players,
                       .max_per_address = defaults.max_per_address};
    const Option options[] = {
        {"bind", "ADDRESS", "Where to listen (default 0.0.0.0: everywhere)", .text = &request.bind},
        {"port", "N", "The UDP port; 0 takes a free one (default 7433)", .number = &request.port, 0,
         UINT16_MAX},
        {"data-dir", "DIR", "Where the server keeps its files", .text = &request.data_dir},
        {"level", "LEVEL", "A shipped level's name or a map file (default meadow)",
         .text = &request.level},
        {"seed", "N", "Play the same round every time", .number = &request.seed, INT64_MIN,
         INT64_MAX, .given = &request.seeded},
        {"bots", "N", "Computer dogs that join in (default 0)", .number = &request.bots, 0,
         MAX_DOGS - 1},
        {"max-players", "N", "In all (default 1024)", .number = &request.max_players, 1,
         MOST_PLAYERS},
        {"max-per-address", "N", "From one IP address (default 40)",
         .number = &request.max_per_address, 1, MOST_PLAYERS},
    };
    const Command command = {.name = "sheepdog-server",
                             .usage =
                                 "[OPTIONS]\n"
                                 "       sheepdog-server simulate|status|levels|check-level ...\n\n"
                                 "Runs a server. Each subcommand has its own --help.",
                             .options = options,
                             .option_count = COUNT_OF(options),
                             .reads_environment = true};
    ExitStatus status = STATUS_DONE;
    return command_parse(&command, argc, argv, &status) ? serve(&command, &request, defaults)
                                                        : status;
}
