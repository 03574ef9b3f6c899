#include "netplay/company.h"

#include <string.h>

void company_take(Company *company, const Message *message) {
    if (message->type == MESSAGE_ROOM) {
        company->room = message->room;
        memset(company->members, 0, sizeof company->members);
    } else if (message->type == MESSAGE_MEMBER) {
        company->members[message->member.slot] = message->member;
    } else if (message->type == MESSAGE_LEVEL) {
        memcpy(company->level_name, message->level.name, LEVEL_NAME_CAPACITY);
    } else if (message->type == MESSAGE_CHAT) {
        company->chat[company->chat_count++ % CHAT_HISTORY] = message->chat;
    } else if (message->type == MESSAGE_LEVEL_LISTING) {
        const LevelListingMessage *listing = &message->level_listing;
        company->levels[listing->index] = listing->level;
        company->level_count = clamp32(company->level_count, listing->index + 1, listing->count);
    } else if (message->type == MESSAGE_ROOM_LISTING && company->room_count < MAX_LISTED_ROOMS) {
        company->rooms[company->room_count++] = message->room_listing;
    }
}

const MemberInfo *company_with_dog(const Company *company, int32_t dog) {
    for (const MemberInfo *member = company->members; member < company->members + MAX_MEMBERS;
         member++) {
        if (member->present && member->dog == dog) {
            return member;
        }
    }
    return NULL;
}
