#include "netplay/match.h"

#include "protocol/level_packing.h"

static void end_round(Match *match) {
    snapshot_reader_destroy(match->reader);
    match->reader = NULL;
    match->won = (WonMessage){0};
}

void match_release(Match *match) {
    end_round(match);
    terrain_release(&match->terrain);
    level_release(&match->level);
}

static bool take_level(Match *match, const LevelMessage *message, Problem *problem) {
    match_release(match);
    if (!level_unpack(message->packed, &match->level, problem)) {
        problem_locate(problem, "The server sent a level that cannot be played");
        return false;
    }
    match->terrain = terrain_make(&match->level);
    return true;
}

bool match_take(Match *match, const Message *message, Problem *problem) {
    if (message->type == MESSAGE_LEVEL) {
        return take_level(match, &message->level, problem);
    }
    if (message->type == MESSAGE_DOG) {
        match->dogs[message->dog.dog] = message->dog;
    } else if (message->type == MESSAGE_ROUND && match->level.ground != NULL) {
        end_round(match);
        match->rounds++;
        match->round = message->round;
        match->reader = snapshot_reader_create(&match->level);
    } else if (message->type == MESSAGE_WON) {
        match->won = message->won;
    }
    return true;
}

bool match_take_snapshot(Match *match, const SnapshotMessage *snapshot) {
    return match->reader != NULL && snapshot->round == match->round.round &&
           snapshot_read(match->reader, snapshot->step, snapshot->coded.data, snapshot->coded.size);
}

const Picture *match_picture(const Match *match) {
    const Picture *picture = match->reader != NULL ? snapshot_picture(match->reader) : NULL;
    return picture != NULL && picture->step > 0 ? picture : NULL;
}
