// With no subcommand: a dedicated server, until it is told to stop.
#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "commands.h"
#include "desk.h"
#include "level/level_file.h"
#include "protocol/password.h"
#include "server/library.h"
#include "server/log.h"

enum { MOST_PLAYERS = 3900, MOST_ROOMS = 4000, MOST_SHEEP = 10000000 }; // ENet has 4,095 slots
#define DESK_POLL (2 * MILLISECOND)

typedef struct {
    const char *bind, *password_file, *public_address;
    int64_t port, bots, max_players, max_per_address, max_rooms, max_sheep;
    ServerSettings settings;
} Choices;

static bool check_addresses(Choices *choices, Invite *invite, Problem *problem) {
    Address *address = &choices->settings.address;
    if (strchr(choices->bind, ':') != NULL || !address_resolve(choices->bind, address, problem)) {
        return FAIL(problem,
                    "--bind (SHEEPDOG_BIND) must be an IPv4 address with no port, not \"%s\"",
                    choices->bind);
    }
    address->port = (uint16_t)choices->port;
    char host[PLACE_CAPACITY];
    uint16_t port = 0;
    if (choices->public_address != NULL &&
        (!invite_parse(choices->public_address, invite, problem) ||
         !address_split(invite->place, host, sizeof host, &port, problem))) {
        problem_locate(problem, "--public-address (SHEEPDOG_PUBLIC_ADDRESS)");
        return false;
    }
    return true;
}

static Server *start(Choices *choices, Problem *problem) {
    ServerSettings *settings = &choices->settings;
    char password[PASSWORD_CAPACITY];
    Level level = {0};
    settings->level = &level;
    settings->password = choices->password_file != NULL ? password : NULL;
    settings->bots = (int32_t)choices->bots;
    settings->max_players = (int32_t)choices->max_players;
    settings->max_per_address = (int32_t)choices->max_per_address;
    settings->max_rooms = (int32_t)choices->max_rooms;
    settings->max_sheep = (int32_t)choices->max_sheep;
    const Path levels = path_format("%s/levels", settings->data_dir);
    const Path map = library_locate(&levels, settings->level_name);
    settings->level_name = map.text;
    const bool ready = (choices->password_file == NULL ||
                        password_load(choices->password_file, password, problem)) &&
                       level_load(settings->level_name, &level, problem) &&
                       identity_load(settings->data_dir, &settings->identity, problem) &&
                       os_make_folder(levels.text, problem) &&
                       os_check_writable(settings->data_dir, problem);
    Server *server = ready ? server_create(settings, problem) : NULL;
    level_release(&level);
    settings->level = NULL;
    settings->password = settings->level_name = NULL;
    return server;
}

static void announce(const Server *server, const Choices *choices, Invite invite) {
    const Address address = server_address(server);
    if (choices->public_address == NULL) {
        const bool everywhere = address.host == 0;
        TEXT_COPY(invite.place,
                  address_text(everywhere ? address_loopback(address.port) : address).text);
    } else if (strchr(invite.place, ':') == NULL) {
        const size_t length = strlen(invite.place);
        snprintf(invite.place + length, sizeof invite.place - length, ":%u", address.port);
    }
    invite.fingerprint = fingerprint_of(choices->settings.identity.public_key);
    log_line(stderr, "invite: %s%s", invite_text(&invite).text,
             choices->public_address != NULL
                 ? ""
                 : " (for friends elsewhere it needs --public-address)");
    log_line(stderr, "listening on %s (UDP)", address_text(address).text);
}

static void run_until_stopped(Server *server, Desk *desk, int stop) {
    enum { STOP = 1, CALL = 2 };
    bool idle = false;
    for (uint32_t woken = 0; (woken & STOP) == 0;) {
        if (desk != NULL) {
            desk_update(desk, (woken & CALL) != 0);
        }
        server_update(server, os_now());
        const ServerWait wait = server_next_wait(server);
        if (idle != (wait.timeout < 0)) {
            idle = !idle;
            os_set_idle(idle);
        }
        const int calls = desk != NULL ? desk_socket(desk) : -1;
        woken = os_wait((int[]){stop, calls, wait.socket}, 3,
                        desk != NULL && calls < 0 ? DESK_POLL : wait.timeout);
    }
}

static ExitStatus serve(const Command *command, Choices *choices) {
    Problem problem;
    Invite invite = {0};
    if (!check_addresses(choices, &invite, &problem)) {
        return command_misused(command, &problem);
    }
    const int stop = os_watch_for_stop();
    Server *server = start(choices, &problem);
    if (server == NULL) {
        return command_failed(command, &problem);
    }
    Desk *desk = desk_open(choices->settings.data_dir, server, &problem);
    if (desk == NULL) {
        log_line(stderr, "admin will not reach this server: %s", problem.text);
    }
    announce(server, choices, invite);
    run_until_stopped(server, desk, stop);
    server_destroy(server);
    desk_close(desk);
    log_line(stderr, "stopped");
    return STATUS_DONE;
}

ExitStatus serve_command(int argc, char **argv) {
    const Path data_dir = os_user_folder(SERVER_FOLDER);
    Choices choices = {.bind = "0.0.0.0", .port = DEFAULT_PORT, .settings = server_settings(NULL)};
    ServerSettings *settings = &choices.settings;
    settings->data_dir = data_dir.text;
    settings->level_name = "meadow";
    settings->dedicated = true;
    settings->log = stderr;
    choices.max_players = settings->max_players;
    choices.max_per_address = settings->max_per_address;
    choices.max_rooms = settings->max_rooms;
    choices.max_sheep = settings->max_sheep;
    const Option options[] = {
        {"bind", "ADDRESS", "Where to listen (default 0.0.0.0: everywhere)", .text = &choices.bind},
        {"port", "N", "The UDP port; 0 takes a free one (default 7433)", .number = &choices.port, 0,
         UINT16_MAX},
        {"public-address", "HOST[:PORT]", "What invites name", .text = &choices.public_address},
        {"data-dir", "DIR", "For its key, records, bans, replays and levels",
         .text = &settings->data_dir},
        {"password-file", "FILE", "Holds a password that players must give",
         .text = &choices.password_file},
        {"name", "TEXT", "What the local network sees it as", .text = &settings->name},
        {"level", "LEVEL", "The default room's: a name or a map file (default meadow)",
         .text = &settings->level_name},
        {"bots", "N", "Computer dogs in the default room (default 0)", .number = &choices.bots, 0,
         MAX_DOGS - 1},
        {"seed", "N", "Play the same round every time, and set no records",
         .number = &settings->seed, INT64_MIN, INT64_MAX, .given = &settings->seeded},
        {"max-players", "N", "In all (default 1024)", .number = &choices.max_players, 1,
         MOST_PLAYERS},
        {"max-per-address", "N", "Players from one IP address (default 40)",
         .number = &choices.max_per_address, 1, MOST_PLAYERS},
        {"max-rooms", "N", "With the default room (default 300)", .number = &choices.max_rooms, 1,
         MOST_ROOMS},
        {"max-sheep", "N", "In all rooms together (default 100000)", .number = &choices.max_sheep,
         1, MOST_SHEEP},
    };
    const Command command = {
        .name = "sheepdog-server",
        .usage = "[OPTIONS]\n"
                 "       sheepdog-server admin|status|simulate|verify|levels|check-level ...\n\n"
                 "Runs a server. Each subcommand has its own --help.",
        .options = options,
        .option_count = COUNT_OF(options),
        .reads_environment = true};
    ExitStatus status = STATUS_DONE;
    return command_parse(&command, argc, argv, &status) ? serve(&command, &choices) : status;
}
