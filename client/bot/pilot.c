#include "bot/pilot.h"

DogInput pilot_controls(void *context, int32_t round_tick) {
    Pilot *pilot = context;
    const Match *match = netplay_match(pilot->netplay);
    if (round_tick < 0 || match->over) {
        return (DogInput){0};
    }
    if (pilot->stream != match->streams) {
        pilot_release(pilot);
        pilot->herder = herder_create(&match->level, &match->terrain, match->round.dog);
        pilot->stream = match->streams;
    }
    pilot->held.bark = false;
    if (round_tick % TICKS_PER_STEP == 0) {
        pilot->held = herder_decide(pilot->herder, &netplay_prediction(pilot->netplay)->dog,
                                    &match_picture(match)->frame);
    }
    return pilot->held;
}

void pilot_release(Pilot *pilot) {
    herder_destroy(pilot->herder);
    *pilot = (Pilot){.netplay = pilot->netplay};
}
