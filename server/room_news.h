// What a room tells its players, apart from snapshots.
#pragma once

#include "server/room.h"

void tell_all(Room *room, const Message *message);

// A line of chat from the server: for one player, or for all if `player` is NULL.
__attribute__((format(printf, 3, 4))) void tell_notice(Room *room, Player *player,
                                                       const char *format, ...);

// For one who has just connected: the room and its members.
void tell_room(Room *room, Player *player);

// Of the members that have changed, to all.
void tell_roster(Room *room);

void tell_level(const Room *room, Player *player);

// Starts a new stream of snapshots round the dog that they follow.
void tell_round(const Room *room, Player *player);
