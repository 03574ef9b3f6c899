// Who is in a room: who has which dog and coat, and who leads.
#pragma once

#include "server/player.h"

// What tells one player from another, from one connection to the next.
typedef struct {
    uint8_t identity[PUBLIC_KEY_SIZE];
    int32_t copy, seat;
} PlayerKey;

typedef struct Member {
    MemberInfo info;
    PlayerKey key;
    uint32_t host;     // their address
    Player *player;    // NULL for a computer dog, and while their place is being held
    Micros held_until; // then
    int64_t arrival;   // earlier ones get a dog, and the lead, first
    int32_t sent_dog;  // the computer dog that they have sent somewhere, or NO_DOG
} Member;

// Begins zeroed, but for `led`.
typedef struct {
    bool led;
    Member members[MAX_MEMBERS]; // by slot; people come first
    int64_t arrivals;
    uint64_t changed; // a bit for each slot that the room has yet to be told of
} Roster;

// Goes through the members who are present, or those of them who are connected.
#define FOR_EACH_MEMBER(member, roster)                                                            \
    for (Member * (member) = (roster)->members; (member) < (roster)->members + MAX_MEMBERS;        \
         (member)++)                                                                               \
        if ((member)->info.present)
#define FOR_EACH_CONNECTED(member, roster)                                                         \
    FOR_EACH_MEMBER(member, roster) if ((member)->player != NULL)

Member *roster_find(Roster *roster, const PlayerKey *key);
Member *roster_with_dog(Roster *roster, int32_t dog);
Member *roster_leader(Roster *roster);

// NULL if the room holds no more. They get the name and coat that they ask for unless another has
// it.
Member *roster_add(Roster *roster, const PlayerKey *key, const char *name, int32_t coat);
void roster_remove(Roster *roster, Member *member);

// False if a person has it. A computer dog gives it up.
bool roster_give_coat(Roster *roster, Member *member, int32_t coat);

// Gives a dog to everyone who can have one, computer dogs making way, then has as near to `bots`
// computer dogs as there is room for. Nobody's dog changes unless it must.
void roster_deal(Roster *roster, int32_t max_dogs, int32_t bots);

// Passes the lead on if its holder is not connected. Returns the new leader, if there is one.
Member *roster_choose_leader(Roster *roster);

typedef struct {
    int32_t people, connected;
    DogSet dogs, bots;
    bool all_pausing; // of those who have a dog and are not away
} Headcount;

Headcount roster_count(const Roster *roster);

static inline void roster_touch(Roster *roster, const Member *member) {
    roster->changed |= UINT64_C(1) << member->info.slot;
}
