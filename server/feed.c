#include "server/feed.h"

enum {
    QUEUEING_LIMIT = 60, // milliseconds
    LOSS_LIMIT = 3,      // of the snapshots in flight; random loss is no reason to send less
    EASE_INTERVAL = 6,   // steps for a cut to show
    RECOVERY = 4,        // bytes a step
};

void feed_start(Feed *feed, const Level *level, int32_t round, int32_t step) {
    snapshot_writer_destroy(feed->writer);
    feed->writer = snapshot_writer_create(level, step);
    feed->round = round;
    feed->eased_at = step;
}

void feed_release(Feed *feed) {
    snapshot_writer_destroy(feed->writer);
    *feed = (Feed){0};
}

void feed_send(Feed *feed, Link *link, int32_t step, const Frame *frame, Personal personal) {
    feed->withheld = max32(feed->withheld - RECOVERY, 0);
    const SnapshotRequest request = {.step = step,
                                     .frame = frame,
                                     .personal = personal,
                                     .view_width = feed->view_width,
                                     .budget = (size_t)(MAX_SNAPSHOT_BYTES - feed->withheld)};
    uint8_t coded[MAX_SNAPSHOT_BYTES];
    const size_t size = snapshot_write(feed->writer, &request, coded);
    feed->last_size = (int32_t)size;
    link_send(link, &(Message){MESSAGE_SNAPSHOT, .snapshot = {feed->round, step, {coded, size}}});
}

void feed_hear(Feed *feed, const InputMessage *message, int32_t step) {
    if (message->round != feed->round) {
        return;
    }
    snapshot_writer_confirm(feed->writer, message->receipt);
    const bool congested = message->queueing > QUEUEING_LIMIT ||
                           __builtin_popcountll(message->receipt.missed & 0x1F) >= LOSS_LIMIT;
    if (congested && step - feed->eased_at >= EASE_INTERVAL) {
        const int32_t used = min32(feed->last_size, MAX_SNAPSHOT_BYTES - feed->withheld);
        feed->withheld = MAX_SNAPSHOT_BYTES - max32(used * 3 / 4, MIN_SNAPSHOT_BYTES);
        feed->eased_at = step;
    }
}
