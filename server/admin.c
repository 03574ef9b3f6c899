#include "server/admin.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "server/hub.h"
#include "server/log.h"
#include "server/room_news.h"

// An order under way. Answering it frees it.
typedef struct {
    Server *server;
    char argument[CHAT_CAPACITY];
    AdminAnswer answer;
    void *context;
} Order;

typedef struct {
    char text[2 * PUBLIC_KEY_SIZE + 1];
} KeyText;

static void conclude(Order *order, json_t *result, const Problem *problem) {
    order->answer(order->context, result, problem);
    free(order);
}

static KeyText key_text(const uint8_t *key) {
    KeyText hex;
    sodium_bin2hex(hex.text, sizeof hex.text, key, PUBLIC_KEY_SIZE);
    return hex;
}

static AddressText host_text(uint32_t host) {
    AddressText text = address_text((Address){host, 0});
    *strchr(text.text, ':') = '\0';
    return text;
}

static void list_rooms(Order *order) {
    const Directory *directory = &order->server->directory;
    json_t *rooms = json_array();
    for (int32_t i = 0; i < directory->count; i++) {
        const Room *room = directory->rooms[i];
        const Round *round = &room->round;
        json_array_append_new(
            rooms, json_pack("{sI ss sb ss si si si sb}", "room", (json_int_t)room->settings.id,
                             "code", room->settings.code, "public", room->settings.listed, "level",
                             round->venue != NULL ? round->venue->name : "", "players",
                             __builtin_popcountll(room->roster.connected), "sheep",
                             round->world.sheep_count, "penned", round->world.penned, "in_lobby",
                             clock_in_lobby(round->clock)));
    }
    conclude(order, rooms, NULL);
}

static void list_players(Order *order) {
    const Directory *directory = &order->server->directory;
    json_t *players = json_array();
    for (int32_t i = 0; i < directory->count; i++) {
        FOR_EACH_MEMBER(member, &directory->rooms[i]->roster) {
            const MemberInfo *info = &member->info;
            if (!info->computer) {
                json_array_append_new(
                    players, json_pack("{ss sI ss ss sb sb sb}", "name", info->name, "room",
                                       (json_int_t)directory->rooms[i]->settings.id, "identity",
                                       key_text(member->key.identity).text, "address",
                                       host_text(member->host).text, "leader", info->leader,
                                       "watching", info->dog == NO_DOG, "away", info->away));
            }
        }
    }
    conclude(order, players, NULL);
}

static void say(Order *order) {
    const Directory *directory = &order->server->directory;
    for (int32_t i = 0; i < directory->count; i++) {
        tell_notice(directory->rooms[i], NULL, "%s", order->argument);
    }
    conclude(order, json_pack("{si}", "told", order->server->playing), NULL);
}

static bool find_by_name(const Server *server, const char *name, Ban *ban, Problem *problem) {
    int32_t found = 0;
    for (int32_t i = 0; i < server->directory.count; i++) {
        FOR_EACH_MEMBER(member, &server->directory.rooms[i]->roster) {
            if (!member->info.computer && strcmp(member->info.name, name) == 0) {
                memcpy(ban->key, member->key.identity, PUBLIC_KEY_SIZE);
                found++;
            }
        }
    }
    TEXT_COPY(ban->name, name);
    return found == 1 || FAIL(problem,
                              "%d players are called \"%s\": give an identity or an address from "
                              "\"admin players\"",
                              found, name);
}

static bool read_identity_or_address(const char *who, Ban *ban) {
    size_t size = 0;
    ENetAddress address;
    *ban = (Ban){.kind = BAN_IDENTITY};
    if (sodium_hex2bin(ban->key, sizeof ban->key, who, strlen(who), NULL, &size, NULL) == 0 &&
        size == sizeof ban->key) {
        return true;
    }
    if (enet_address_set_host_ip(&address, who) == 0 &&
        strcmp(host_text(address.host).text, who) == 0) {
        *ban = (Ban){.kind = BAN_ADDRESS, .host = address.host};
        return true;
    }
    return false;
}

// As a name only if it is nothing else, so that no name can stand for another player.
static bool read_who(const Order *order, Ban *ban, Problem *problem) {
    return read_identity_or_address(order->argument, ban) ||
           find_by_name(order->server, order->argument, ban, problem);
}

static json_t *expel_all(Server *server, const BanList *whom, const char *reason) {
    int32_t count = 0;
    for (int32_t i = 0; i < server->directory.count; i++) {
        FOR_EACH_MEMBER(member, &server->directory.rooms[i]->roster) {
            if (!member->info.computer && ban_list_bars(whom, member->key.identity, member->host)) {
                door_expel(server, server->directory.rooms[i], member, reason);
                count++;
            }
        }
    }
    return json_pack("{si}", "sent_away", count);
}

static void kick(Order *order) {
    Ban who;
    Problem problem;
    const bool known = read_who(order, &who, &problem);
    conclude(order,
             known ? expel_all(order->server, &(BanList){&who, 1},
                               "The server's host has sent you away.")
                   : NULL,
             &problem);
}

static void ban_stored(void *context, const Problem *failure) {
    Order *order = context;
    Server *server = order->server;
    conclude(order,
             failure == NULL ? expel_all(server, &server->archive.bans, BANNED_REASON) : NULL,
             failure);
}

static void ban(Order *order) {
    Ban who;
    Problem problem;
    if (read_who(order, &who, &problem)) {
        archive_set_ban(&order->server->archive, &who, true, ban_stored, order);
    } else {
        conclude(order, NULL, &problem);
    }
}

static void unban(Order *order) {
    const BanList *bans = &order->server->archive.bans;
    Ban who;
    Problem problem;
    bool known = read_identity_or_address(order->argument, &who);
    for (int32_t i = 0; !known && i < bans->count; i++) {
        who = bans->bans[i];
        known = strcmp(who.name, order->argument) == 0;
    }
    if (known) {
        archive_set_ban(&order->server->archive, &who, false, ban_stored, order);
    } else {
        problem_set(&problem, "nobody called \"%s\" is banned: \"admin bans\" lists who is",
                    order->argument);
        conclude(order, NULL, &problem);
    }
}

static void list_bans(Order *order) {
    const BanList *bans = &order->server->archive.bans;
    json_t *list = json_array();
    for (const Ban *entry = bans->bans; entry < bans->bans + bans->count; entry++) {
        const bool by_key = entry->kind == BAN_IDENTITY;
        json_array_append_new(
            list, json_pack("{ss ss ss}", by_key ? "identity" : "address",
                            by_key ? key_text(entry->key).text : host_text(entry->host).text,
                            "name", entry->name, "since", entry->date.text));
    }
    conclude(order, list, NULL);
}

static void levels_listed(void *context, uint64_t ticket) {
    (void)ticket;
    Order *order = context;
    const Shelves *stock = &order->server->library.stock;
    json_t *names = json_array();
    for (int32_t i = 0; i < stock->count; i++) {
        if (!stock->shelves[i].broken) {
            json_array_append_new(names, json_string(stock->shelves[i].listing.name));
        }
    }
    conclude(order, names, NULL);
}

static void list_levels(Order *order) {
    library_list(&order->server->library, levels_listed, order, 0);
}

static void default_level_loaded(void *context, uint64_t ticket, Venue *venue,
                                 const Problem *problem) {
    (void)ticket;
    Order *order = context;
    Server *server = order->server;
    if (venue != NULL) {
        venue_hold(venue);
        venue_let_go(server->library.standard);
        server->library.standard = venue;
        room_set_level(server->directory.rooms[0], venue, server->settings.style == ROOM_OPEN);
    }
    conclude(order, venue != NULL ? json_pack("{ss}", "level", venue->name) : NULL, problem);
}

static void set_level(Order *order) {
    library_load(&order->server->library, order->argument, default_level_loaded, order, 0);
}

static void report_load(Order *order) {
    const Server *server = order->server;
    const Punctuality *punctuality = &server->directory.punctuality;
    const OsUsage usage = os_usage();
    conclude(order,
             json_pack("{si si si sI sI sf sI}", "players", server->playing, "rooms",
                       server->directory.count, "sheep",
                       directory_occupancy(&server->directory, 0, NULL).all.sheep, "ticks",
                       (json_int_t)punctuality->steps * TICKS_PER_STEP, "late_ticks",
                       (json_int_t)punctuality->late_steps * TICKS_PER_STEP, "cpu_seconds",
                       (double)usage.cpu / SECOND, "peak_memory_bytes",
                       (json_int_t)usage.peak_memory),
             NULL);
}

typedef struct {
    const char *name;
    bool takes_argument;
    void (*carry_out)(Order *order);
} OrderKind;

static const OrderKind *find_order(const char *name, const char *argument, Problem *problem) {
    static const OrderKind kinds[] = {
        {"rooms", false, list_rooms}, {"players", false, list_players},
        {"say", true, say},           {"kick", true, kick},
        {"ban", true, ban},           {"unban", true, unban},
        {"bans", false, list_bans},   {"levels", false, list_levels},
        {"level", true, set_level},   {"load", false, report_load}};
    for (const OrderKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (strcmp(name, kind->name) == 0) {
            problem_set(problem, "\"%s\" takes %s argument", name,
                        kind->takes_argument ? "an" : "no");
            return kind->takes_argument == (argument[0] != '\0') ? kind : NULL;
        }
    }
    problem_set(problem, "there is no order \"%s\"", name);
    return NULL;
}

bool admin_order_is_sound(const char *order, const char *argument, Problem *problem) {
    return find_order(order, argument, problem) != NULL;
}

void server_admin(Server *server, const char *order, const char *argument, AdminAnswer answer,
                  void *context) {
    Order *given = allocate(1, sizeof *given);
    *given = (Order){server, .answer = answer, .context = context};
    TEXT_COPY(given->argument, argument);
    Problem problem;
    const OrderKind *kind = find_order(order, given->argument, &problem);
    if (kind == NULL) {
        conclude(given, NULL, &problem);
        return;
    }
    if (kind->takes_argument) {
        log_line(server->settings.log, "admin: %s %s", kind->name, given->argument);
    }
    kind->carry_out(given);
}
