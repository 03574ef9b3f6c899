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
    bool lapsed;       // connected, but silent for too long to lead
    Micros request_bucket, chat_bucket; // here, so that rejoining does not fill them
} Member;

// Begins zeroed, but for `led`.
typedef struct {
    bool led;
    Member members[MAX_MEMBERS]; // by slot; people come first
    int64_t arrivals;
    // A bit for each slot, so that a step looks only at those in use.
    uint64_t present, connected;
    uint64_t changed; // the room has yet to be told of these
} Roster;

// The first of some slots after `after`, which may be NULL; or NULL if there is none.
static inline Member *roster_next(Roster *roster, uint64_t slots, const Member *after) {
    slots &= after != NULL ? ~UINT64_C(1) << (after - roster->members) : UINT64_MAX;
    return slots != 0 ? &roster->members[__builtin_ctzll(slots)] : NULL;
}

// A member may be removed on the way.
#define FOR_EACH_IN(slots, member, roster)                                                         \
    for (Member * (member) = roster_next(roster, (roster)->slots, NULL); (member) != NULL;         \
         (member) = roster_next(roster, (roster)->slots, member))
#define FOR_EACH_MEMBER(member, roster) FOR_EACH_IN(present, member, roster)
#define FOR_EACH_CONNECTED(member, roster) FOR_EACH_IN(connected, member, roster)

Member *roster_find(Roster *roster, const PlayerKey *key);
Member *roster_leader(Roster *roster);

// NULL if the room holds no more. They get the name and coat that they ask for unless another has
// it.
Member *roster_add(Roster *roster, const PlayerKey *key, const char *name, int32_t coat);
void roster_remove(Roster *roster, Member *member);

// `player` is NULL when they have gone.
void roster_connect(Roster *roster, Member *member, Player *player);

// False if a person has it. A computer dog gives it up.
bool roster_give_coat(Roster *roster, Member *member, int32_t coat);

// Gives a dog to everyone who can have one, computer dogs making way, then has as near to `bots`
// computer dogs as there is room for. Nobody's dog changes unless it must.
void roster_deal(Roster *roster, int32_t max_dogs, int32_t bots);

// Passes the lead on if its holder has gone or lapsed. Returns the new leader, if there is one.
Member *roster_choose_leader(Roster *roster);

typedef struct {
    DogSet dogs, bots;
    int32_t voters, pausing; // of those who have a dog and are not away
} Headcount;

Headcount roster_count(const Roster *roster);

static inline int32_t roster_people(const Roster *roster) {
    return __builtin_popcountll(roster->present & ((UINT64_C(1) << MAX_PEOPLE) - 1));
}

static inline uint64_t member_bit(const Member *member) {
    return UINT64_C(1) << member->info.slot;
}

static inline void roster_touch(Roster *roster, const Member *member) {
    roster->changed |= member_bit(member);
}
