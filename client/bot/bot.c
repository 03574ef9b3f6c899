#include "bot/bot.h"

#define CONNECTING_POLL (10 * MILLISECOND)

static DogInput controls(void *context, int32_t round_tick) {
    Bot *bot = context;
    return bot->resting ? (DogInput){0} : pilot_controls(&bot->pilot, round_tick);
}

void bot_set_out(Bot *bot, NetplaySettings settings, Micros now) {
    settings.identity = identity_generate();
    settings.controls = controls;
    settings.context = bot;
    bot->pilot.netplay = bot->netplay = netplay_create(&settings, now, &bot->problem);
    bot->ended = bot->netplay == NULL;
}

static void keep_score(Bot *bot, const Match *match, const Picture *picture) {
    const uint8_t barks = picture->personal.dog.barks;
    if (bot->stream == match->streams && !match->round.watching) {
        bot->barks_confirmed += (barks - bot->barks_seen) & (DOG_EVENT_WRAP - 1);
    }
    bot->joined = true;
    bot->stream = match->streams;
    bot->barks_seen = barks;
    if (match->over && match->outcome.won && bot->won_origin != match->round.clock.origin) {
        bot->won_origin = match->round.clock.origin;
        bot->rounds_won++;
    }
}

void bot_update(Bot *bot, Micros now) {
    netplay_update(bot->netplay, now);
    const Match *match = netplay_match(bot->netplay);
    const Picture *picture = match_picture(match);
    if (picture != NULL) {
        keep_score(bot, match, picture);
    }
    // Nothing is drawn, so once a step is enough: just as its inputs fall due.
    bot->due = picture != NULL ? netplay_next_send(bot->netplay, now) : now + CONNECTING_POLL;
    if (netplay_state(bot->netplay) == NETPLAY_ENDED) {
        problem_set(&bot->problem, "%s", netplay_problem(bot->netplay));
        bot->ended = true;
    }
}

void bot_release(Bot *bot) {
    pilot_release(&bot->pilot);
    netplay_destroy(bot->netplay);
}
