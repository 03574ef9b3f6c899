// sheepdog-bot: real clients with no window, each with a herder at the controls.
#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "base/print_json.h"
#include "bot/pilot.h"

enum { MOST_PLAYERS = 4000 };
#define POLL_INTERVAL (25 * MILLISECOND)
#define JOIN_INTERVAL (2 * MILLISECOND)
#define WIND_DOWN (1000 * MILLISECOND) // with hands off, for the last barks to be confirmed

typedef struct {
    const char *server;
    int64_t players, seconds;
} Request;

typedef struct {
    Netplay *netplay;
    Pilot pilot;
    bool resting;
    Micros due;
    bool joined, ended;
    uint32_t round, won_round;
    uint8_t barks_seen; // the server's count for this dog
    int64_t rounds_won, barks_confirmed;
} Bot;

static DogInput controls(void *context, int32_t round_tick) {
    Bot *bot = context;
    return bot->resting ? (DogInput){0} : pilot_controls(&bot->pilot, round_tick);
}

static void keep_score(Bot *bot) {
    const Match *match = netplay_match(bot->netplay);
    const Picture *picture = match_picture(match);
    if (picture == NULL) {
        return;
    }
    const uint8_t barks = picture->personal.dog.barks;
    if (bot->round == match->rounds) {
        bot->barks_confirmed += (barks - bot->barks_seen) & (DOG_EVENT_WRAP - 1);
    }
    bot->joined = true;
    bot->round = match->rounds;
    bot->barks_seen = barks;
    if (match->won.steps > 0 && bot->won_round != match->rounds) {
        bot->won_round = match->rounds;
        bot->rounds_won++;
    }
}

static void update(Bot *bot, int32_t number, Address server, Micros now) {
    Problem problem;
    if (bot->netplay == NULL) {
        char name[NAME_CAPACITY];
        snprintf(name, sizeof name, "Bot %d", number + 1);
        const NetplaySettings settings = {server, identity_generate(), name, controls, bot};
        bot->pilot.netplay = bot->netplay = netplay_create(&settings, now, &problem);
    }
    if (bot->netplay != NULL) {
        netplay_update(bot->netplay, now);
        keep_score(bot);
        bot->due = min64(netplay_next_send(bot->netplay, now), now + POLL_INTERVAL);
    }
    if (bot->netplay == NULL || netplay_state(bot->netplay) == NETPLAY_ENDED) {
        fprintf(stderr, "sheepdog-bot: player %d: %s\n", number + 1,
                bot->netplay != NULL ? netplay_problem(bot->netplay) : problem.text);
        bot->ended = true;
    }
}

static void play(Bot *bots, const Request *request, Address server) {
    const int stop = os_watch_for_stop();
    const Micros began = os_now();
    const Micros end = request->seconds > 0 ? began + request->seconds * SECOND : INT64_MAX;
    const Micros rest = request->seconds > 2 ? end - WIND_DOWN : end;
    for (int32_t i = 0; i < request->players; i++) {
        bots[i].due = began + i * JOIN_INTERVAL;
    }
    for (Micros due = began; due < end && !os_wait(-1, stop, max64(due - os_now(), 0));) {
        due = end;
        for (int32_t i = 0; i < request->players; i++) {
            Bot *bot = &bots[i];
            const Micros now = os_now();
            if (!bot->ended && bot->due <= now) {
                bot->resting = now >= rest;
                update(bot, i, server, now);
            }
            due = bot->ended ? due : min64(due, bot->due);
        }
    }
}

static ExitStatus report(const Bot *bots, int64_t count) {
    json_int_t joined = 0;
    json_int_t dropped = 0;
    json_int_t snapshots = 0;
    json_int_t rounds_won = 0;
    json_int_t barks_sent = 0;
    json_int_t barks_confirmed = 0;
    for (const Bot *bot = bots; bot < bots + count; bot++) {
        if (bot->joined) {
            joined++;
            dropped += bot->ended;
            snapshots += netplay_snapshots(bot->netplay);
            rounds_won = max64(rounds_won, bot->rounds_won);
            barks_sent += netplay_prediction(bot->netplay)->barks;
            barks_confirmed += bot->barks_confirmed;
        } else if (!bot->ended) {
            fprintf(stderr, "sheepdog-bot: player %td had no answer in time\n", bot - bots + 1);
        }
    }
    const ExitStatus printed = print_json(json_pack(
        "{sI sI sI sI sI sI}", "joined", joined, "dropped", dropped, "snapshots", snapshots,
        "rounds_won", rounds_won, "barks_sent", barks_sent, "barks_confirmed", barks_confirmed));
    return joined == count && dropped == 0 ? printed : STATUS_FAILED;
}

static ExitStatus run(const Command *command, const Request *request) {
    Address server;
    Problem problem;
    if (!address_resolve(request->server, &server, &problem)) {
        return command_failed(command, &problem);
    }
    os_allow_many_sockets();
    Bot *bots = allocate((size_t)request->players, sizeof *bots);
    play(bots, request, server);
    const ExitStatus status = report(bots, request->players);
    for (int32_t i = 0; i < request->players; i++) {
        pilot_release(&bots[i].pilot);
        netplay_destroy(bots[i].netplay);
    }
    free(bots);
    return status;
}

int main(int argc, char **argv) {
    Request request = {.players = 1};
    const Option options[] = {
        {"players", "N", "How many join (default 1)", .number = &request.players, 1, MOST_PLAYERS},
        {"seconds", "N", "How long they stay (default: until Ctrl+C)", .number = &request.seconds,
         1, INT32_MAX},
    };
    const Command command = {.name = "sheepdog-bot",
                             .usage = "HOST[:PORT] [OPTIONS]\n\nJoins a server with computer "
                                      "players, and at the end prints how they did as JSON.",
                             .options = options,
                             .option_count = COUNT_OF(options),
                             .operand = &request.server,
                             .operand_name = "the server's address"};
    ExitStatus status = STATUS_DONE;
    return (int)(command_parse(&command, argc, argv, &status) ? run(&command, &request) : status);
}
