#include "server/room.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "server/log.h"
#include "server/room_news.h"

enum { LONE_COUNT_IN_STEPS = 2, PING_GRAIN = 5 };
#define AWAY_AFTER (2 * SECOND)
#define LEAD_LAPSES_AFTER (6 * SECOND)

Room *room_create(const RoomSettings *settings) {
    Room *room = allocate(1, sizeof *room);
    room->settings = *settings;
    room->roster.led = settings->style != ROOM_OPEN;
    return room;
}

void room_destroy(Room *room) {
    round_release(&room->round);
    free(room);
}

RoomLabel room_label(const Room *room) {
    RoomLabel label;
    snprintf(label.text, sizeof label.text, "room %" PRIu64, room->settings.id);
    return label;
}

static Cast deal(Room *room) {
    const Level *level = &room->round.venue->level;
    const int32_t people = roster_people(&room->roster);
    const int32_t bots = max32(room->settings.bots, level->needs_partner && people == 1);
    roster_deal(&room->roster, rules_max_dogs(level->rules), people > 0 ? bots : 0);
    const Headcount count = roster_count(&room->roster);
    Cast cast = {.dogs = count.dogs, .bots = count.bots};
    FOR_EACH_MEMBER(member, &room->roster) {
        if (member->info.dog != NO_DOG) {
            DogTag *tag = &cast.tags[member->info.dog];
            *tag = (DogTag){.coat = (uint8_t)member->info.coat, .computer = member->info.computer};
            memcpy(tag->name, member->info.name, NAME_CAPACITY);
        }
    }
    return cast;
}

// Points a player at their own dog, or a spectator at one that is there. True if that is a change.
static bool aim(Player *player, DogSet dogs) {
    const int32_t own = player->member->info.dog;
    const bool still_there = player->followed != NO_DOG && dog_set_has(dogs, player->followed);
    const int32_t watched =
        still_there ? player->followed : __builtin_ctz(dogs | 1U << (MAX_DOGS - 1));
    const int32_t followed = own != NO_DOG ? own : watched;
    const bool changed = followed != player->followed || player->watching != (own == NO_DOG);
    player->followed = followed;
    player->watching = own == NO_DOG;
    return changed;
}

// Someone alone in a room of their own has nobody to wait for.
static int32_t count_in(const Room *room) {
    if (room->roster.led && roster_people(&room->roster) == 1) {
        return LONE_COUNT_IN_STEPS;
    }
    return COUNTDOWN_STEPS;
}

static void settle_pause(Room *room, Headcount count) {
    Round *round = &room->round;
    const bool wanted =
        count.pausing == count.voters && !round->over && !clock_in_lobby(round->clock);
    if (count.voters == 0 || wanted == clock_paused(round->clock)) {
        return;
    }
    if (wanted) {
        round_pause(round, room->step);
    } else {
        round_resume(round, room->step + count_in(room));
    }
    tell_all(room, &(Message){MESSAGE_CLOCK, .clock = round->clock});
}

void room_settle(Room *room) {
    const Member *leader = roster_choose_leader(&room->roster);
    if (leader != NULL && room->step > 0) {
        tell_notice(room, NULL, "%s now leads the room.", leader->info.name);
    }
    if (room->round.venue == NULL) {
        return;
    }
    const Cast cast = deal(room);
    round_recast(&room->round, &cast);
    tell_roster(room);
    FOR_EACH_CONNECTED(member, &room->roster) {
        if (aim(member->player, cast.dogs)) {
            tell_round(room, member->player);
        }
    }
    settle_pause(room, roster_count(&room->roster));
}

void room_begin_round(Room *room, bool start) {
    const Cast cast = deal(room);
    const int64_t seed = room->settings.seeded ? room->settings.seed : randombytes_random();
    round_begin(&room->round, seed, start ? room->step + count_in(room) : NEVER, &cast);
    room->rounds++;
    FOR_EACH_MEMBER(member, &room->roster) {
        const bool ready = member->info.computer || (member->info.ready && !start);
        if (member->info.pausing || member->info.ready != ready) {
            roster_touch(&room->roster, member);
        }
        member->info.pausing = false;
        member->info.ready = ready;
        member->sent_dog = NO_DOG;
        if (member->player != NULL) {
            aim(member->player, cast.dogs);
            tell_round(room, member->player);
        }
    }
    tell_roster(room);
}

void room_set_level(Room *room, Venue *venue, bool start) {
    if (venue != room->round.venue) {
        round_set_venue(&room->round, venue);
        FOR_EACH_CONNECTED(member, &room->roster) {
            tell_level(room, member->player);
        }
    }
    room_begin_round(room, start);
}

void room_seat(Room *room, Member *member, Player *player, Micros now) {
    const bool first = roster_people(&room->roster) == 1 && member->info.dog == NO_DOG;
    if (!room->awake) {
        room->awake = true;
        room->step = first ? 0 : room->step;
        room->opened = now - now % STEP_GRID - room->step * STEP_TIME;
    }
    roster_connect(&room->roster, member, player);
    member->host = player_address(player).host;
    member->info.away = false;
    roster_touch(&room->roster, member);
    player->room = room;
    player->member = member;
    player->followed = NO_DOG;
    player->inputs = input_queue_make(room->step);
    tell_room(room, player);
    if (room->round.venue != NULL) {
        tell_level(room, player);
        if (first) {
            room_begin_round(room, room->settings.style != ROOM_LOBBY);
        }
    }
    room_settle(room);
}

void room_unseat(Room *room, Member *member, bool hold, Micros now) {
    if (member->player != NULL) {
        feed_release(&member->player->feed);
        member->player->room = NULL;
        member->player->member = NULL;
        roster_connect(&room->roster, member, NULL);
    }
    if (hold && member->info.dog != NO_DOG) {
        member->held_until = now + HOLD_TIME;
        member->info.away = true;
        roster_touch(&room->roster, member);
    } else {
        tell_notice(room, NULL, "%s has left.", member->info.name);
        roster_remove(&room->roster, member);
    }
    room->awake = room->roster.connected != 0;
    room_settle(room);
}

void room_sweep(Room *room, Micros now) {
    FOR_EACH_MEMBER(member, &room->roster) {
        MemberInfo *info = &member->info;
        if (member->player == NULL) {
            if (!info->computer && now >= member->held_until) {
                log_line(room->settings.log, "\"%s\" did not come back to %s", info->name,
                         room_label(room).text);
                room_unseat(room, member, false, now);
            }
            continue;
        }
        const bool away = now - member->player->heard > AWAY_AFTER;
        const int32_t ping =
            (int32_t)member->player->link.peer->roundTripTime / PING_GRAIN * PING_GRAIN;
        const bool lapsed = now - member->player->heard > LEAD_LAPSES_AFTER;
        if (away != info->away || lapsed != member->lapsed ||
            (ping != info->ping && clock_in_lobby(room->round.clock))) {
            member->lapsed = lapsed;
            info->away = away;
            info->ping = ping;
            roster_touch(&room->roster, member);
        }
    }
    if (room->roster.changed != 0) {
        room_settle(room);
    }
}

void room_take_input(Room *room, Player *player, const InputMessage *input, Micros now) {
    input_queue_put(&player->inputs, input, room->step, room_due(room) - now);
    feed_hear(&player->feed, input, room->step);
}

static bool play_step(Room *room) {
    DogInput inputs[TICKS_PER_STEP][MAX_DOGS] = {{{0}}};
    FOR_EACH_CONNECTED(member, &room->roster) {
        for (int32_t i = 0; i < TICKS_PER_STEP; i++) {
            const DogInput input =
                input_queue_take(&member->player->inputs, room->step * TICKS_PER_STEP + i);
            if (member->info.dog != NO_DOG) {
                inputs[i][member->info.dog] = input;
            }
        }
    }
    return round_play_step(&room->round, room->step++, inputs);
}

static void declare_outcome(Room *room) {
    OutcomeMessage *outcome = &room->round.outcome;
    outcome->next_step = room->roster.led ? NEVER : room->step + RESULTS_STEPS;
    tell_all(room, &(Message){MESSAGE_OUTCOME, .outcome = *outcome});
    log_line(room->settings.log, "%s %s %s in %.2f seconds", room_label(room).text,
             outcome->won ? "won" : "lost", room->round.venue->name,
             (double)outcome->steps / STEPS_PER_SECOND);
}

bool room_update(Room *room, Micros now) {
    Round *round = &room->round;
    if (round->venue == NULL) {
        room->opened = now - now % STEP_GRID;
        return false;
    }
    if (round->over && room->step >= round->outcome.next_step) {
        room_begin_round(room, true);
    }
    FOR_EACH_CONNECTED(member, &room->roster) {
        player_warm(member->player, room->step);
    }
    bool ended = false;
    while (now >= room_due(room)) {
        ended |= play_step(room);
    }
    if (ended) {
        declare_outcome(room);
    }
    FOR_EACH_CONNECTED(member, &room->roster) {
        Player *player = member->player;
        Personal personal = {.dog = round->world.dogs[player->followed]};
        input_queue_report(&player->inputs, &personal);
        feed_send(&player->feed, &player->link, room->step, &round->frame, personal);
    }
    return ended;
}
