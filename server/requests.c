// What those in a room ask for.
#include "base/text.h"
#include "server/hub.h"
#include "server/room_news.h"

enum { MOST_WORKER_LOAD = 512, MOST_BOTS = 256 };
static const Rate requests = {250 * MILLISECOND, 16};
static const Rate talk = {SECOND, 5};

// One address gets no more than half of anything, though its first room may have any level.
static const char *why_no_pasture(const Server *server, const Room *room, int32_t sheep) {
    const Occupancy others = directory_occupancy(&server->directory, room->sponsor, room);
    const int32_t most = server->settings.max_sheep;
    if (others.all.sheep + sheep > most) {
        return "The server has too many sheep in its other rooms. Choose a smaller level.";
    }
    if (others.host.sheep > 0 && others.host.sheep + sheep > most / 2) {
        return "Rooms opened from your address have their share of the server's sheep. Choose a "
               "smaller level.";
    }
    return NULL;
}

static void level_loaded(void *context, uint64_t room_id, Venue *venue, const Problem *problem) {
    Server *server = context;
    Room *room = directory_find_id(&server->directory, room_id);
    if (room == NULL) {
        return;
    }
    room->loading = false;
    const char *reason =
        venue == NULL ? problem->text : why_no_pasture(server, room, venue->level.sheep_count);
    if (reason == NULL) {
        room_set_level(room, venue, room->start_when_loaded);
        return;
    }
    if (room->round.venue != NULL) {
        tell_notice(room, NULL, "%s", reason);
        return;
    }
    FOR_EACH_MEMBER(member, &room->roster) {
        door_expel(server, room, member, reason);
    }
}

void change_level(Server *server, Room *room, const char *name, bool start) {
    room->loading = true;
    room->start_when_loaded = start;
    library_load(&server->library, name, level_loaded, server, room->settings.id);
}

static void levels_listed(void *context, uint64_t room_id) {
    Server *server = context;
    Room *room = directory_find_id(&server->directory, room_id);
    const Member *leader = room != NULL ? roster_leader(&room->roster) : NULL;
    if (leader == NULL || leader->player == NULL) {
        return;
    }
    const Shelves *stock = &server->library.stock;
    Message message = {.type = MESSAGE_LEVEL_LISTING};
    for (int32_t i = 0; i < stock->count; i++) {
        message.level_listing.count += !stock->shelves[i].broken;
    }
    for (int32_t i = 0; i < stock->count; i++) {
        if (!stock->shelves[i].broken) {
            message.level_listing.level = stock->shelves[i].listing;
            link_send(&leader->player->link, &message);
            message.level_listing.index++;
        }
    }
}

// One request, with all that it takes to act on it.
typedef struct {
    Server *server;
    Room *room;
    Player *player;
    Member *member;
    int32_t number;
    const char *text;
} Asking;

static void set_ready(const Asking *asking) {
    asking->member->info.ready = asking->number != 0;
    roster_touch(&asking->room->roster, asking->member);
}

static void set_coat(const Asking *asking) {
    roster_give_coat(&asking->room->roster, asking->member, asking->number % COATS);
}

static void set_pausing(const Asking *asking) {
    asking->member->info.pausing = asking->number != 0;
    roster_touch(&asking->room->roster, asking->member);
}

static bool may_talk(const Asking *asking) {
    if (bucket_take(&asking->member->chat_bucket, talk, asking->server->now)) {
        return true;
    }
    tell_notice(asking->room, asking->player, "That was not sent: slow down a little.");
    return false;
}

static void say(const Asking *asking) {
    if (asking->text[0] != '\0' && may_talk(asking)) {
        const MemberInfo *info = &asking->member->info;
        Message message = {MESSAGE_CHAT, .chat = {.slot = info->slot, .tag = info->tag}};
        TEXT_COPY(message.chat.name, info->name);
        TEXT_COPY(message.chat.text, asking->text);
        tell_all(asking->room, &message);
    }
}

static void show_mark(const Asking *asking, bool order) {
    const int32_t dog = asking->member->info.dog;
    const Vec place = vec_to_pixels(asking->room->round.world.dogs[dog].position);
    tell_all(asking->room, &(Message){MESSAGE_MARK, .mark = {dog, place, order}});
}

static void mark(const Asking *asking) {
    if (!asking->player->watching && may_talk(asking)) {
        show_mark(asking, false);
    }
}

static void order_partner(const Asking *asking) {
    Round *round = &asking->room->round;
    Member *member = asking->member;
    if (asking->player->watching) {
        return;
    }
    const int32_t sent = member->sent_dog;
    member->sent_dog = NO_DOG;
    if (sent != NO_DOG && team_free(&round->team, sent, member->info.dog)) {
        tell_notice(asking->room, asking->player, "%s is herding again.",
                    round->cast.tags[sent].name);
        return;
    }
    const int32_t dog = team_send(&round->team, round->cast.bots, &round->world, member->info.dog);
    if (dog == NO_PARTNER) {
        tell_notice(asking->room, asking->player, "There is no computer dog free to send.");
        return;
    }
    member->sent_dog = dog;
    show_mark(asking, true);
}

static void watch(const Asking *asking) {
    const int32_t dog = asking->number % MAX_DOGS;
    if (asking->player->watching && dog_set_has(asking->room->round.world.present, dog)) {
        asking->player->followed = dog;
        tell_round(asking->room, asking->player);
    }
}

static bool worker_is_free(const Asking *asking) {
    if (!asking->room->loading && worker_load(asking->server->worker) < MOST_WORKER_LOAD) {
        return true;
    }
    tell_notice(asking->room, asking->player, "The server is busy loading. Try again in a moment.");
    return false;
}

static void list_levels(const Asking *asking) {
    if (worker_load(asking->server->worker) < MOST_WORKER_LOAD) {
        library_list(&asking->server->library, levels_listed, asking->server,
                     asking->room->settings.id);
    }
}

static void choose_level(const Asking *asking) {
    if (worker_is_free(asking)) {
        change_level(asking->server, asking->room, asking->text, false);
    }
}

static void play_next(const Asking *asking) {
    if (worker_is_free(asking)) {
        change_level(asking->server, asking->room,
                     library_next_name(asking->room->round.venue->name), true);
    }
}

static void set_bots(const Asking *asking) {
    Room *room = asking->room;
    const int32_t wished = min32(asking->number, MAX_DOGS - 1);
    const Occupancy others = directory_occupancy(&asking->server->directory, room->sponsor, room);
    if (others.all.bots + wished <= MOST_BOTS && others.host.bots + wished <= MOST_BOTS / 2) {
        room->settings.bots = wished;
    } else {
        tell_notice(asking->room, asking->player, "The server has no more computer dogs to spare.");
    }
}

static void kick(const Asking *asking) {
    Room *room = asking->room;
    Member *member = &room->roster.members[asking->number % MAX_MEMBERS];
    if (!member->info.present || member->info.computer || member == asking->member) {
        return;
    }
    // Another seat at the leader's own computer has the leader's key.
    if (member->info.tag != asking->member->info.tag) {
        memcpy(room->kicked[room->kick_count++ % MAX_PEOPLE], member->key.identity,
               PUBLIC_KEY_SIZE);
    }
    door_expel(asking->server, room, member, "The room's leader has sent you out of it.");
}

static void start(const Asking *asking) {
    asking->room->start_when_loaded = true;
    if (!asking->room->loading) {
        room_begin_round(asking->room, true);
    }
}

static void go_to_lobby(const Asking *asking) {
    asking->room->start_when_loaded = false;
    room_begin_round(asking->room, false);
}

void take_request(Server *server, Player *player, const RequestMessage *request) {
    static void (*const answers[ASK_KINDS])(const Asking *) = {
        [ASK_READY] = set_ready, [ASK_COAT] = set_coat,      [ASK_PAUSE] = set_pausing,
        [ASK_SAY] = say,         [ASK_MARK] = mark,          [ASK_PARTNER] = order_partner,
        [ASK_WATCH] = watch,     [ASK_LEVELS] = list_levels, [ASK_LEVEL] = choose_level,
        [ASK_BOTS] = set_bots,   [ASK_KICK] = kick,          [ASK_START] = start,
        [ASK_NEXT] = play_next,  [ASK_LOBBY] = go_to_lobby};
    Room *room = player->room;
    const bool entitled = request->ask < ASK_LEVELS || player->member->info.leader;
    if (request->ask == ASK_VIEW) {
        // A game says nothing else while it waits for the level, and nobody need be told.
        player->feed.view_width = request->number;
        player->heard = server->now;
    } else if (entitled && room->round.venue != NULL &&
               bucket_take(&player->member->request_bucket, requests, server->now)) {
        answers[request->ask](
            &(Asking){server, room, player, player->member, request->number, request->text});
        room_settle(room);
    }
}
