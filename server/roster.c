#include "server/roster.h"

#include <stdio.h>

#include "base/text.h"

Member *roster_find(Roster *roster, const PlayerKey *key) {
    FOR_EACH_MEMBER(member, roster) {
        if (!member->info.computer && member->key.copy == key->copy &&
            member->key.seat == key->seat &&
            memcmp(member->key.identity, key->identity, PUBLIC_KEY_SIZE) == 0) {
            return member;
        }
    }
    return NULL;
}

Member *roster_leader(Roster *roster) {
    FOR_EACH_MEMBER(member, roster) {
        if (member->info.leader) {
            return member;
        }
    }
    return NULL;
}

Headcount roster_count(const Roster *roster) {
    Headcount count = {0};
    for (uint64_t slots = roster->present; slots != 0; slots &= slots - 1) {
        const Member *member = &roster->members[__builtin_ctzll(slots)];
        const MemberInfo *info = &member->info;
        const DogSet dog = info->dog != NO_DOG ? dog_set_of(info->dog) : 0;
        const bool votes_count = dog != 0 && member->player != NULL && !info->away;
        count.dogs |= dog;
        count.bots |= info->computer ? dog : 0;
        count.voters += votes_count;
        count.pausing += votes_count && info->pausing;
    }
    return count;
}

static Member *wearer_of(Roster *roster, int32_t coat) {
    FOR_EACH_MEMBER(member, roster) {
        if (member->info.coat == coat) {
            return member;
        }
    }
    return NULL;
}

// The first from `wished` on that nobody wears, or failing that `wished` itself.
static int32_t free_coat(Roster *roster, int32_t wished) {
    for (int32_t i = 0; i < COATS; i++) {
        if (wearer_of(roster, (wished + i) % COATS) == NULL) {
            return (wished + i) % COATS;
        }
    }
    return wished;
}

// With spectators there can be more members than coats, but never more dogs.
static void keep_coat_apart(Roster *roster, Member *member) {
    uint32_t worn = 0;
    FOR_EACH_MEMBER(other, roster) {
        worn |= (uint32_t)(other != member && other->info.dog != NO_DOG) << other->info.coat;
    }
    if (member->info.dog != NO_DOG && (worn >> member->info.coat & 1) != 0) {
        member->info.coat = __builtin_ctz(~worn);
    }
}

bool roster_give_coat(Roster *roster, Member *member, int32_t coat) {
    Member *wearer = wearer_of(roster, coat);
    if (wearer != NULL && !wearer->info.computer) {
        return false;
    }
    if (wearer != NULL) {
        wearer->info.coat = member->info.coat;
        roster_touch(roster, wearer);
    }
    member->info.coat = coat;
    roster_touch(roster, member);
    keep_coat_apart(roster, wearer != NULL ? wearer : member);
    return true;
}

static bool name_is_taken(Roster *roster, const char *name) {
    FOR_EACH_MEMBER(member, roster) {
        if (strcmp(member->info.name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void choose_name(Roster *roster, char name[NAME_CAPACITY], const char *wished) {
    char stem[NAME_CAPACITY - 3];
    TEXT_COPY(stem, wished);
    text_clean(name, NAME_CAPACITY, wished, strlen(wished));
    for (uint8_t number = 2; name_is_taken(roster, name); number++) {
        snprintf(name, NAME_CAPACITY, "%s %u", stem, number % 100U);
    }
}

static Member *enrol(Roster *roster, int32_t slot, const char *name, int32_t coat) {
    Member member = {
        .info = {.slot = slot, .present = true, .coat = free_coat(roster, coat), .dog = NO_DOG},
        .arrival = ++roster->arrivals,
        .sent_dog = NO_DOG};
    choose_name(roster, member.info.name, name);
    roster->members[slot] = member;
    roster->present |= member_bit(&member);
    roster_touch(roster, &member);
    return &roster->members[slot];
}

Member *roster_add(Roster *roster, const PlayerKey *key, const char *name, int32_t coat) {
    for (int32_t slot = 0; slot < MAX_PEOPLE; slot++) {
        if (!roster->members[slot].info.present) {
            Member *member = enrol(roster, slot, name[0] != '\0' ? name : "Shepherd", coat);
            member->key = *key;
            roster_give_coat(roster, member, coat);
            return member;
        }
    }
    return NULL;
}

void roster_connect(Roster *roster, Member *member, Player *player) {
    member->player = player;
    roster->connected &= ~member_bit(member);
    roster->connected |= player != NULL ? member_bit(member) : 0;
}

void roster_remove(Roster *roster, Member *member) {
    roster->present &= ~member_bit(member);
    *member = (Member){.info = {.slot = member->info.slot, .dog = NO_DOG}};
    roster_touch(roster, member);
}

static void give_dog(Roster *roster, Member *member, int32_t dog) {
    member->info.dog = dog;
    roster_touch(roster, member);
    keep_coat_apart(roster, member);
}

static Member *earliest(Roster *roster, bool dogless) {
    Member *found = NULL;
    FOR_EACH_CONNECTED(member, roster) {
        if ((dogless ? member->info.dog == NO_DOG : !member->lapsed) &&
            (found == NULL || member->arrival < found->arrival)) {
            found = member;
        }
    }
    return found;
}

static void add_bot(Roster *roster, int32_t dog) {
    static const char *const names[MAX_DOGS] = {"Fly",  "Moss",  "Bess",  "Cap", "Jess", "Glen",
                                                "Nell", "Sweep", "Tess",  "Roy", "Meg",  "Ben",
                                                "Skye", "Tam",   "Floss", "Spot"};
    Member *bot = enrol(roster, MAX_PEOPLE + dog, names[dog], dog);
    bot->info.computer = bot->info.ready = true;
    give_dog(roster, bot, dog);
}

static int32_t highest_dog(DogSet dogs) {
    return bit_width(dogs) - 1;
}

void roster_deal(Roster *roster, int32_t max_dogs, int32_t bots) {
    FOR_EACH_MEMBER(member, roster) {
        if (member->info.dog >= max_dogs && member->info.computer) {
            roster_remove(roster, member);
        } else if (member->info.dog >= max_dogs) {
            give_dog(roster, member, NO_DOG);
        }
    }
    for (bool settled = false; !settled;) {
        const Headcount count = roster_count(roster);
        const DogSet unused = dog_set_first(max_dogs) & (DogSet)~count.dogs;
        const int32_t surplus = __builtin_popcount(count.bots) - bots;
        Member *waiting = earliest(roster, true);
        if (count.bots != 0 && (surplus > 0 || (waiting != NULL && unused == 0))) {
            roster_remove(roster, &roster->members[MAX_PEOPLE + highest_dog(count.bots)]);
        } else if (unused != 0 && waiting != NULL) {
            give_dog(roster, waiting, __builtin_ctz(unused));
        } else if (unused != 0 && surplus < 0) {
            add_bot(roster, __builtin_ctz(unused));
        } else {
            settled = true;
        }
    }
}

Member *roster_choose_leader(Roster *roster) {
    Member *leader = roster_leader(roster);
    Member *heir = roster->led && (leader == NULL || leader->player == NULL || leader->lapsed)
                       ? earliest(roster, false)
                       : NULL;
    if (heir == NULL) {
        return NULL;
    }
    if (leader != NULL) {
        leader->info.leader = false;
        roster_touch(roster, leader);
    }
    heir->info.leader = true;
    roster_touch(roster, heir);
    return heir;
}
