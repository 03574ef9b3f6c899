#include "server/room_news.h"

#include <stdarg.h>

#include "base/text.h"

void tell_all(Room *room, const Message *message) {
    FOR_EACH_CONNECTED(member, &room->roster) {
        link_send(&member->player->link, message);
    }
}

void tell_notice(Room *room, Player *player, const char *format, ...) {
    Message message = {MESSAGE_CHAT, .chat.slot = NOBODY};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.chat.text, sizeof message.chat.text, format, arguments);
    va_end(arguments);
    if (player != NULL) {
        link_send(&player->link, &message);
    } else {
        tell_all(room, &message);
    }
}

void tell_room(Room *room, Player *player) {
    Message message = {MESSAGE_ROOM, .room = {.listed = room->settings.listed,
                                              .led = room->roster.led,
                                              .own_slot = player->member->info.slot}};
    TEXT_COPY(message.room.code, room->settings.code);
    link_send(&player->link, &message);
    FOR_EACH_MEMBER(member, &room->roster) {
        link_send(&player->link, &(Message){MESSAGE_MEMBER, .member = member->info});
    }
}

void tell_roster(Room *room) {
    for (uint64_t *changed = &room->roster.changed; *changed != 0; *changed &= *changed - 1) {
        const Member *member = &room->roster.members[__builtin_ctzll(*changed)];
        tell_all(room, &(Message){MESSAGE_MEMBER, .member = member->info});
    }
}

void tell_level(const Room *room, Player *player) {
    const Venue *venue = room->round.venue;
    Message message = {MESSAGE_LEVEL, .level.packed = {venue->packed, venue->packed_size}};
    TEXT_COPY(message.level.name, venue->name);
    link_send(&player->link, &message);
}

void tell_round(const Room *room, Player *player) {
    const Round *round = &room->round;
    feed_start(&player->feed, round->venue, room->step);
    link_send(&player->link,
              &(Message){MESSAGE_ROUND, .round = {player->feed.stream, player->followed,
                                                  player->watching, round->clock}});
    if (round->over) {
        link_send(&player->link, &(Message){MESSAGE_OUTCOME, .outcome = round->outcome});
    }
    if (round->judged) {
        link_send(&player->link, &(Message){MESSAGE_VERDICT, .verdict = round->verdict});
    }
}
