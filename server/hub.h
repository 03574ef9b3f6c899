// The server's insides, which its parts share.
#pragma once

#include "server/archive.h"
#include "server/directory.h"
#include "server/library.h"
#include "server/server.h"
#include "server/throttle.h"

struct Server {
    ServerSettings settings; // of its pointers, only `log` may still be used
    char name[NAME_CAPACITY];
    bool locked;
    uint8_t password_hash[32];

    ENetHost *host;
    Outbox *outbox;
    Micros *half_open_since; // by peer; 0 if it is not
    Micros now;              // of the latest update
    bool connected;          // some peer is, or is on its way
    Micros next_sweep;
    int32_t playing;

    Throttle throttle;
    Worker *worker;
    Library library;
    Archive archive;
    Directory directory;
};

#define BANNED_REASON "This server's host has banned you from it."

// door.c: from a new connection to a place in a room.
void door_lock(Server *server, const char *password);
void door_greet(Server *server, const ENetEvent *event);
void door_hear(Server *server, Player *player, const Message *message);

// Takes a player out of their room, with their dog held for them or not, and logs how they went.
void door_see_out(Server *server, Player *player, bool hold, const char *how);

// Frees a member's place and tells them why.
void door_expel(Server *server, Room *room, Member *member, const char *reason);

// requests.c: what those in a room ask for.
void take_request(Server *server, Player *player, const RequestMessage *request);

// Loads a level, and then takes the room to it: to its lobby, or with `start` into a round.
void change_level(Server *server, Room *room, const char *name, bool start);
