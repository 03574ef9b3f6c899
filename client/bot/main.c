// sheepdog-bot: real clients with no window, each with a herder at the controls.
#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "base/print_json.h"
#include "base/text.h"
#include "bot/bot.h"
#include "protocol/password.h"

enum { MOST_PLAYERS = 4000 };
#define JOIN_INTERVAL (2 * MILLISECOND)
#define WIND_DOWN (500 * MILLISECOND) // with hands off, for the last barks to be confirmed

typedef struct {
    const char *server, *level, *password_file;
    int64_t players, rooms, seconds;
} Orders;

typedef struct {
    NetplaySettings settings;
    int32_t count, rooms;
    Bot *bots;
} Pack;

// With rooms, the first few bots each open one and the rest wait to be told its code.
static void set_out(const Pack *pack, int32_t index, Micros now) {
    Bot *bot = &pack->bots[index];
    NetplaySettings settings = pack->settings;
    const Bot *opener =
        index >= pack->rooms && pack->rooms > 0 ? &pack->bots[index % pack->rooms] : NULL;
    if (opener != NULL && !opener->joined) {
        bot->ended = opener->ended;
        bot->problem = opener->problem;
        bot->due = now + 10 * JOIN_INTERVAL;
        return;
    }
    if (opener != NULL) {
        settings.wish.kind = WISH_ROOM;
        TEXT_COPY(settings.wish.code, netplay_company(opener->netplay)->room.code);
    }
    char name[NAME_CAPACITY];
    snprintf(name, sizeof name, "Bot %d", index + 1);
    settings.name = name;
    settings.coat = index % COATS;
    bot_set_out(bot, settings, now);
}

// Returns when the next is due, or `end`.
static Micros update_pack(const Pack *pack, Micros rest, Micros end) {
    Micros due = INT64_MAX;
    Micros now = os_now();
    for (int32_t i = 0; i < pack->count; i++) {
        Bot *bot = &pack->bots[i];
        if (!bot->ended && bot->due <= now) {
            now = os_now();
            bot->resting = now >= rest;
            if (bot->netplay == NULL) {
                set_out(pack, i, now);
            } else {
                bot_update(bot, now);
            }
            if (bot->ended) {
                fprintf(stderr, "sheepdog-bot: player %d: %s\n", i + 1, bot->problem.text);
            }
        }
        due = bot->ended ? due : min64(due, bot->due);
    }
    return min64(due, end);
}

static void play(const Pack *pack, int64_t seconds) {
    const int stop = os_watch_for_stop();
    const Micros began = os_now();
    const Micros end = seconds > 0 ? began + seconds * SECOND : INT64_MAX;
    for (int32_t i = 0; i < pack->count; i++) {
        pack->bots[i].due = began + i * JOIN_INTERVAL;
    }
    for (Micros due = began; due < end && os_wait(&stop, 1, max64(due - os_now(), 0)) == 0;) {
        due = update_pack(pack, end - WIND_DOWN, end);
    }
}

// Any that was coming back would have by now.
static bool is_down(const Bot *bot) {
    return netplay_quality(bot->netplay).since_heard > 3 * SECOND;
}

static ExitStatus report(const Pack *pack) {
    struct {
        json_int_t joined, dropped, snapshots, rounds_won, barks_sent, barks_confirmed;
    } all = {0};
    for (int32_t i = 0; i < pack->count; i++) {
        const Bot *bot = &pack->bots[i];
        if (bot->joined) {
            const bool down = is_down(bot);
            all.joined++;
            all.dropped += bot->ended || down;
            all.snapshots += netplay_snapshots(bot->netplay);
            all.rounds_won += i < max32(pack->rooms, 1) ? bot->rounds_won : 0; // once for each room
            all.barks_sent += netplay_prediction(bot->netplay)->barks;
            all.barks_confirmed += bot->barks_confirmed;
        }
        if (!bot->ended && (!bot->joined || is_down(bot))) {
            fprintf(stderr, "sheepdog-bot: player %d: no answer from %s when the time ran out\n",
                    i + 1, address_text(pack->settings.server).text);
        }
    }
    const ExitStatus printed =
        print_json(json_pack("{sI sI sI sI sI sI}", "joined", all.joined, "dropped", all.dropped,
                             "snapshots", all.snapshots, "rounds_won", all.rounds_won, "barks_sent",
                             all.barks_sent, "barks_confirmed", all.barks_confirmed));
    return all.joined == pack->count && all.dropped == 0 ? printed : STATUS_FAILED;
}

static ExitStatus run(const Command *command, const Orders *orders) {
    Problem problem;
    if (orders->rooms > orders->players || (orders->level != NULL && orders->rooms == 0)) {
        problem_set(&problem, orders->rooms > 0 ? "--rooms cannot be more than --players"
                                                : "--level is for new rooms: give --rooms too");
        return command_misused(command, &problem);
    }
    char password[PASSWORD_CAPACITY] = "";
    Invite invite;
    Pack pack = {{.password = password}, (int32_t)orders->players, (int32_t)orders->rooms, NULL};
    if ((orders->password_file != NULL &&
         !password_load(orders->password_file, password, &problem)) ||
        !invite_parse(orders->server, &invite, &problem) ||
        !address_resolve(invite.place, &pack.settings.server, &problem)) {
        return command_failed(command, &problem);
    }
    pack.settings.fingerprint = invite.fingerprint;
    pack.settings.wish =
        (RoomWish){.kind = pack.rooms > 0 ? WISH_NEW : WISH_ROOM, .style = ROOM_OPEN};
    TEXT_COPY(pack.settings.wish.code, invite.room);
    TEXT_COPY(pack.settings.wish.level, orders->level != NULL ? orders->level : "");

    os_allow_many_sockets();
    pack.bots = allocate((size_t)pack.count, sizeof(Bot));
    play(&pack, orders->seconds);
    const ExitStatus status = report(&pack);
    for (int32_t i = 0; i < pack.count; i++) {
        bot_release(&pack.bots[i]);
    }
    free(pack.bots);
    return status;
}

int main(int argc, char **argv) {
    Orders orders = {.players = 1};
    const Option options[] = {
        {"players", "N", "How many join (default 1)", .number = &orders.players, 1, MOST_PLAYERS},
        {"rooms", "N", "Spread them over this many new rooms", .number = &orders.rooms, 1,
         MOST_PLAYERS},
        {"level", "LEVEL", "What the new rooms play: one that the server offers",
         .text = &orders.level},
        {"seconds", "N", "How long they stay (default: until Ctrl+C)", .number = &orders.seconds, 1,
         INT32_MAX},
        {"password-file", "FILE", "Holds the server's password", .text = &orders.password_file},
    };
    const Command command = {.name = "sheepdog-bot",
                             .usage =
                                 "HOST[:PORT]|INVITE [OPTIONS]\n\nJoins a server with computer "
                                 "players, and at the end prints how they did as JSON.",
                             .options = options,
                             .option_count = COUNT_OF(options),
                             .operand = &orders.server,
                             .operand_name = "the server's address"};
    ExitStatus status = STATUS_DONE;
    return (int)(command_parse(&command, argc, argv, &status) ? run(&command, &orders) : status);
}
