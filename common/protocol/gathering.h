// Rooms and the people in them, as both ends speak of them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/limits.h"

enum {
    MAX_PEOPLE = 32,                     // in a room: those with no dog watch
    MAX_MEMBERS = MAX_PEOPLE + MAX_DOGS, // with the computer dogs
    COATS = MAX_DOGS,
    NO_DOG = -1,
    NOBODY = -1,

    MAX_LISTED_LEVELS = 128,
    MAX_LISTED_ROOMS = 50,

    // Bytes of UTF-8, with the NUL.
    CHAT_CAPACITY = 241,
    PASSWORD_CAPACITY = 257,
    LEVEL_NAME_CAPACITY = 65,
    ROOM_CODE_CAPACITY = 17,
};

typedef enum {
    ROOM_OPEN,  // has no leader: a round starts when someone comes, and another follows each
    ROOM_LOBBY, // waits for its leader to start each round
    ROOM_QUICK, // as ROOM_LOBBY, but its first round starts at once
    ROOM_STYLES,
} RoomStyle;

typedef enum {
    WISH_ROOM,   // the one with `code`, or with none the server's default room
    WISH_NEW,    // a new one
    WISH_BROWSE, // only to hear of the public ones
    WISH_KINDS,
} WishKind;

// Where a player asks to go. All zero is the default room.
typedef struct {
    int32_t kind; // a WishKind
    char code[ROOM_CODE_CAPACITY];
    int32_t style;                   // of a new room: a RoomStyle
    bool listed;                     // a new room is public
    char level[LEVEL_NAME_CAPACITY]; // if the room has to be opened; empty for the server's default
} RoomWish;

// Someone in a room, or one of its computer dogs.
typedef struct {
    int32_t slot; // below MAX_MEMBERS
    bool present; // false once they have left
    char name[NAME_CAPACITY];
    int32_t coat;
    int32_t dog; // or NO_DOG
    bool computer, leader, ready;
    bool away;    // their link is down, and their dog is being held
    bool pausing; // they want the round paused
    int32_t ping; // milliseconds; kept up to date only in the lobby
    uint64_t tag; // the same for one person for as long as the server has its key
} MemberInfo;

// What a player can ask of their room.
typedef enum {
    ASK_VIEW,    // number: the view's width in world pixels
    ASK_READY,   // number: 1 or 0
    ASK_COAT,    // number
    ASK_PAUSE,   // number: 1 or 0. A round pauses while all who have a dog want it to
    ASK_SAY,     // text
    ASK_MARK,    // shows everyone a "here!" where their dog is
    ASK_PARTNER, // sends a computer dog to where their dog is, or frees the one that they sent
    ASK_WATCH,   // number: the dog that a spectator follows
    // The rest are for the leader.
    ASK_LEVELS, // lists what can be played
    ASK_LEVEL,  // text: a level's name. Goes to the lobby
    ASK_BOTS,   // number: how many computer dogs
    ASK_KICK,   // number: a member's slot
    ASK_START,  // a round of the present level, whatever is under way
    ASK_NEXT,   // a round of the level listed after it
    ASK_LOBBY,
    ASK_KINDS,
} Ask;

typedef struct {
    int32_t ask; // an Ask
    int32_t number;
    char text[CHAT_CAPACITY];
} RequestMessage;

typedef struct {
    int32_t slot; // of whoever said it; NOBODY for the server
    uint64_t tag;
    char name[NAME_CAPACITY];
    char text[CHAT_CAPACITY];
} ChatLine;

typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    char title[TITLE_CAPACITY];
    int32_t rules, sheep, dogs;
} LevelListing;

typedef struct {
    char code[ROOM_CODE_CAPACITY];
    char title[TITLE_CAPACITY]; // of its level
    char leader[NAME_CAPACITY]; // empty if it has none
    int32_t people;
} RoomListing;

// What one dog did in a round.
typedef struct {
    int32_t penned; // sheep that went in with this the nearest of the dogs not standing idle
    int32_t barks;
    int32_t tiles_run;
} Deeds;
