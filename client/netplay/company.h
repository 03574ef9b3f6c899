// What the server has said of the player's room and the people in it.
#pragma once

#include "protocol/message.h"

enum { CHAT_HISTORY = 32 };

// Begins zeroed.
typedef struct {
    RoomMessage room;
    MemberInfo members[MAX_MEMBERS]; // by slot
    char level_name[LEVEL_NAME_CAPACITY];

    uint32_t chat_count;         // lines, ever
    ChatLine chat[CHAT_HISTORY]; // line n is at n % CHAT_HISTORY

    int32_t level_count; // after ASK_LEVELS
    LevelListing levels[MAX_LISTED_LEVELS];

    int32_t room_count; // after WISH_BROWSE
    RoomListing rooms[MAX_LISTED_ROOMS];
} Company;

// Takes the messages that bear on it and ignores the rest.
void company_take(Company *company, const Message *message);

// NULL if nobody has that dog.
const MemberInfo *company_with_dog(const Company *company, int32_t dog);

static inline const MemberInfo *company_self(const Company *company) {
    return &company->members[company->room.own_slot];
}
