// From a new connection to a place in a room, or a reason why not.
#include <sodium.h>
#include <stdlib.h>

#include "base/text.h"
#include "server/hub.h"
#include "server/log.h"
#include "server/room_news.h"

static const Rate wrong_tries = {5 * SECOND, 5};
static const Rate all_handshakes = {MILLISECOND, 50};

// A household or a school room can all come at once, and again when their link drops.
static Rate handshakes_from_one_address(const Server *server) {
    const int32_t players = max32(server->settings.max_per_address, 8);
    return (Rate){4 * SECOND / players, 3 * players};
}

static void hash_password(const char *password, uint8_t hash[32]) {
    char clean[PASSWORD_CAPACITY];
    TEXT_COPY(clean, password);
    char *composed = text_composed(clean);
    crypto_generichash(hash, 32, (const uint8_t *)composed, strlen(composed), NULL, 0);
    free(composed);
}

void door_lock(Server *server, const char *password) {
    server->locked = true;
    hash_password(password, server->password_hash);
}

static void refuse(Server *server, Player *player, Ending ending, const Problem *reason) {
    log_line(server->settings.log, "refused %s: %s", address_text(player_address(player)).text,
             reason->text);
    player_send_away(player, ending, reason->text, server->now);
}

void door_greet(Server *server, const ENetEvent *event) {
    Micros *bucket =
        throttle_bucket(&server->throttle, LIMIT_HANDSHAKES, event->peer->address.host);
    if (!bucket_has(server->throttle.all_handshakes, all_handshakes, server->now) ||
        !bucket_take(bucket, handshakes_from_one_address(server), server->now)) {
        enet_peer_disconnect_now(event->peer, 0); // a game tries again by itself
        return;
    }
    bucket_take(&server->throttle.all_handshakes, all_handshakes, server->now);
    Player *player = player_create(event->peer, server->outbox, server->now);
    player->server = server;
    if (event->data != PROTOCOL_VERSION) {
        Problem reason;
        problem_set(&reason,
                    "The server runs Sheepdog " SHEEPDOG_VERSION " with protocol %d, and your "
                    "game has protocol %u. %s",
                    PROTOCOL_VERSION, event->data,
                    event->data < PROTOCOL_VERSION
                        ? "Your game is older: update it."
                        : "The server is older: ask its host to update it.");
        refuse(server, player, ENDING_OTHER, &reason);
    }
}

static Micros *wrong_tries_of(Server *server, const Player *player) {
    return throttle_bucket(&server->throttle, LIMIT_WRONG_TRIES, player_address(player).host);
}

// After too many wrong passwords or codes even a right one is refused, or the answer would tell.
static bool must_wait(Server *server, const Player *player, const JoinMessage *join) {
    const bool is_a_try = (server->locked && join->password[0] != '\0') ||
                          (join->wish.kind == WISH_ROOM && join->wish.code[0] != '\0');
    return is_a_try && !bucket_has(*wrong_tries_of(server, player), wrong_tries, server->now);
}

static bool knows_password(Server *server, const Player *player, const char *password,
                           Problem *reason) {
    if (password[0] == '\0') {
        return FAIL(reason, "This server needs a password. Ask its host for it.");
    }
    uint8_t hash[sizeof server->password_hash];
    hash_password(password, hash);
    if (sodium_memcmp(hash, server->password_hash, sizeof hash) == 0) {
        return true;
    }
    bucket_take(wrong_tries_of(server, player), wrong_tries, server->now);
    return FAIL(reason, "That is not this server's password.");
}

static void list_rooms(Server *server, Player *player) {
    int32_t listed = 0;
    for (int32_t i = 0; i < server->directory.count && listed < MAX_LISTED_ROOMS; i++) {
        Room *room = server->directory.rooms[i];
        if (room->settings.listed && room->round.venue != NULL) {
            const Member *leader = roster_leader(&room->roster);
            Message message = {MESSAGE_ROOM_LISTING,
                               .room_listing.people = roster_people(&room->roster)};
            TEXT_COPY(message.room_listing.code, room->settings.code);
            TEXT_COPY(message.room_listing.title, room->round.venue->level.title);
            TEXT_COPY(message.room_listing.leader, leader != NULL ? leader->info.name : "");
            link_send(&player->link, &message);
            listed++;
        }
    }
    player_send_away(player, ENDING_BROWSED, "Those are the public rooms.", server->now);
}

static bool has_space(const Server *server, const Player *player, Problem *reason) {
    const ServerSettings *settings = &server->settings;
    const Occupancy occupancy =
        directory_occupancy(&server->directory, player_address(player).host, NULL);
    if (occupancy.all.people >= settings->max_players) {
        return FAIL(reason, "The server is full, with %d playing. Try again when someone has left.",
                    occupancy.all.people);
    }
    return occupancy.host.people < settings->max_per_address ||
           FAIL(reason,
                "The server takes %d players from one address, and yours has that many. Ask its "
                "host to raise --max-per-address.",
                settings->max_per_address);
}

// A code that this server once made opens its room again.
static Room *find_room(Server *server, const Player *player, const RoomWish *wish,
                       Problem *reason) {
    Room *room = wish->kind == WISH_ROOM ? directory_find(&server->directory, wish->code) : NULL;
    if (room != NULL) {
        return room;
    }
    RoomSettings settings = {.style = (RoomStyle)wish->style,
                             .listed = wish->listed,
                             .seeded = server->settings.seeded,
                             .seed = server->settings.seed,
                             .log = server->settings.log};
    TEXT_COPY(settings.code, wish->code);
    if (wish->kind == WISH_NEW) {
        directory_mint(&server->directory, &settings);
    } else if (!directory_vouch(&server->directory, &settings)) {
        bucket_take(wrong_tries_of(server, player), wrong_tries, server->now);
        problem_set(reason, "This server has no such room. Ask for the invite again.");
        return NULL;
    }
    if (!has_space(server, player, reason)) {
        return NULL;
    }
    room = directory_open(&server->directory, settings);
    if (room == NULL) {
        problem_set(
            reason,
            "The server has all the %d rooms that it can hold. Join one of them, or try later.",
            server->directory.count);
    }
    return room;
}

static bool was_kicked(const Room *room, const uint8_t *identity) {
    for (int32_t i = 0; i < min32(room->kick_count, MAX_PEOPLE); i++) {
        if (memcmp(room->kicked[i], identity, PUBLIC_KEY_SIZE) == 0) {
            return true;
        }
    }
    return false;
}

static Member *find_place(Server *server, Room *room, const Player *player, const JoinMessage *join,
                          Problem *reason) {
    PlayerKey key = {.copy = join->copy, .seat = join->seat};
    memcpy(key.identity, join->proof.identity, PUBLIC_KEY_SIZE);
    Member *member = roster_find(&room->roster, &key);
    if (member != NULL) {
        return member;
    }
    if (was_kicked(room, key.identity)) {
        problem_set(reason, "This room's leader has sent you out of it. Ask them to make another.");
        return NULL;
    }
    if (!has_space(server, player, reason)) {
        return NULL;
    }
    member = roster_add(&room->roster, &key, join->name, join->coat);
    if (member == NULL) {
        problem_set(reason,
                    "The room is full, even for spectators. Try again when someone has left.");
        return NULL;
    }
    member->info.tag = directory_tag(&server->directory, key.identity);
    return member;
}

static void admit(Server *server, Player *player, Room *room, Member *member,
                  const RoomWish *wish) {
    const bool returning = member->player != NULL || member->info.away;
    if (member->player != NULL) {
        Player *former = member->player;
        player_send_away(former, ENDING_OTHER, "You have joined again from somewhere else.",
                         server->now);
        feed_release(&former->feed);
        server->playing--;
    }
    player->stage = PLAYING;
    server->playing++;
    log_line(server->settings.log, "\"%s\" %s %s from %s", member->info.name,
             returning ? "is back in" : "joined", room_label(room).text,
             address_text(player_address(player)).text);
    if (!returning) {
        tell_notice(room, NULL, "%s has joined.", member->info.name);
    }
    room_seat(room, member, player, server->now);
    if (room->round.venue == NULL && !room->loading) {
        room->sponsor = member->host;
        change_level(server, room, wish->level, room->settings.style != ROOM_LOBBY);
    }
}

static void consider(Server *server, Player *player, const JoinMessage *join) {
    Problem reason;
    if (ban_list_bars(&server->archive.bans, join->proof.identity, player_address(player).host)) {
        problem_set(&reason, BANNED_REASON);
        refuse(server, player, ENDING_OTHER, &reason);
    } else if (must_wait(server, player, join)) {
        problem_set(&reason,
                    "There have been too many wrong tries from your address. Waiting for a turn.");
        refuse(server, player, ENDING_RESTART, &reason);
    } else if (server->locked && !knows_password(server, player, join->password, &reason)) {
        refuse(server, player, ENDING_PASSWORD, &reason);
    } else if (join->wish.kind == WISH_BROWSE) {
        list_rooms(server, player);
    } else {
        Room *room = find_room(server, player, &join->wish, &reason);
        Member *member = room != NULL ? find_place(server, room, player, join, &reason) : NULL;
        if (member != NULL) {
            admit(server, player, room, member, &join->wish);
        } else {
            refuse(server, player, ENDING_OTHER, &reason);
        }
    }
}

void door_hear(Server *server, Player *player, const Message *message) {
    if (player->stage == AWAITING_HELLO && message->type == MESSAGE_HELLO) {
        const bool answered = handshake_answer_hello(&player->handshake, &player->link,
                                                     &message->hello, &server->settings.identity);
        player->stage = answered ? AWAITING_JOIN : LEAVING;
        player->heard = server->now;
    } else if (player->stage == AWAITING_JOIN && message->type == MESSAGE_JOIN) {
        player->stage = LEAVING;
        player->heard = server->now;
        if (handshake_verify(&player->handshake, SIDE_PLAYER, &message->join.proof)) {
            consider(server, player, &message->join);
        }
    }
}

static void vacate(Server *server, Room *room, Member *member, bool hold, const char *how) {
    server->playing -= member->player != NULL;
    log_line(server->settings.log, "\"%s\" %s %s", member->info.name, how, room_label(room).text);
    room_unseat(room, member, hold, server->now);
}

void door_see_out(Server *server, Player *player, bool hold, const char *how) {
    if (player->stage == PLAYING) {
        vacate(server, player->room, player->member, hold, how);
        player->stage = LEAVING;
    }
}

void door_expel(Server *server, Room *room, Member *member, const char *reason) {
    if (member->player != NULL) {
        player_send_away(member->player, ENDING_OTHER, reason, server->now);
    }
    vacate(server, room, member, false, "was sent out of");
}
