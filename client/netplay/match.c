#include "netplay/match.h"

#include "protocol/level_packing.h"

void match_interrupt(Match *match) {
    snapshot_reader_destroy(match->reader);
    match->reader = NULL;
    match->over = match->judged = false;
}

void match_release(Match *match) {
    match_interrupt(match);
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
    if (message->type == MESSAGE_ROUND && match->level.ground != NULL) {
        match_interrupt(match);
        match->streams++;
        match->round = message->round;
        match->reader = snapshot_reader_create(&match->level);
    } else if (message->type == MESSAGE_CLOCK) {
        match->round.clock = message->clock;
    } else if (message->type == MESSAGE_OUTCOME) {
        match->over = true;
        match->outcome = message->outcome;
    } else if (message->type == MESSAGE_VERDICT) {
        match->judged = true;
        match->verdict = message->verdict;
    } else if (message->type == MESSAGE_MARK) {
        match->mark_counts[message->mark.dog]++;
        match->marks[message->mark.dog] = message->mark;
    }
    return true;
}

bool match_take_snapshot(Match *match, const SnapshotMessage *snapshot) {
    return match->reader != NULL && snapshot->stream == match->round.stream &&
           snapshot_read(match->reader, snapshot->step, snapshot->coded.data, snapshot->coded.size);
}

const Picture *match_picture(const Match *match) {
    const Picture *picture = match->reader != NULL ? snapshot_picture(match->reader) : NULL;
    return picture != NULL && picture->step > 0 ? picture : NULL;
}
