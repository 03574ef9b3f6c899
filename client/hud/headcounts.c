#include "hud/headcounts.h"

Headcounts count_heads(const Company *company) {
    Headcounts count = {0};
    for (const MemberInfo *member = company->members; member < company->members + MAX_MEMBERS;
         member++) {
        const bool person = member->present && !member->computer;
        const bool player = person && member->dog != NO_DOG && !member->away;
        count.people += person;
        count.computers += member->present && member->computer;
        count.players += player;
        count.ready += player && (member->ready || member->leader);
        count.pausing += player && member->pausing;
        count.leader = person && member->leader ? member->name : count.leader;
        count.pauser = player && member->pausing ? member->name : count.pauser;
    }
    return count;
}
