#include "server/feed.h"

enum {
    QUEUEING_LIMIT = 60, // milliseconds
    LOSS_LIMIT = 80,     // out of 256: poor Wi-Fi loses less, however little it is sent
    EASE_INTERVAL = 6,   // steps for a cut to show
    JAMMED = 200,        // milliseconds of queueing at which most snapshots are left out
    OVERDUE = 6,         // steps by which a receipt is later than usual, likewise
    LAG_MEMORY = 64,     // steps in which the usual may grow by one
};

void feed_start(Feed *feed, const Venue *venue, int32_t step) {
    snapshot_writer_destroy(feed->writer);
    feed->writer = snapshot_writer_create(&venue->level, step);
    feed->stream = (feed->stream + 1) % STREAM_WRAP;
    feed->eased_at = step;
    feed->receipt = (Receipt){step, 0};
    feed->least_lag = MAX_STEP;
    feed->may_be_fetching = venue->packed_size > UNCONFIRMED_BYTES;
}

void feed_release(Feed *feed) {
    snapshot_writer_destroy(feed->writer);
    *feed = (Feed){0};
}

// Snapshots follow a small level at once, to save a round trip. Behind a large one they cannot be
// read, and need only show that the server is there.
static bool is_behind_level(const Feed *feed, const Link *link) {
    return feed->may_be_fetching && link->backlog > UNCONFIRMED_BYTES;
}

void feed_send(Feed *feed, Link *link, int32_t step, const Frame *frame, Personal personal) {
    const bool behind_level = is_behind_level(feed, link);
    // One in three, which every period of the far sheep fits round.
    if ((feed->jammed || behind_level) && step % 3 != 0) {
        feed->left_out = step;
        return;
    }
    feed->withheld = max32(feed->withheld - (MAX_SNAPSHOT_BYTES - feed->withheld) / 80, 0);
    const int32_t budget = behind_level ? MIN_SNAPSHOT_BYTES : MAX_SNAPSHOT_BYTES - feed->withheld;
    const SnapshotRequest request = {.step = step,
                                     .frame = frame,
                                     .personal = personal,
                                     .view_width = feed->view_width,
                                     .budget = (size_t)budget};
    snapshot_writer_confirm(feed->writer, feed->receipt);
    uint8_t coded[MAX_SNAPSHOT_BYTES];
    const size_t size = snapshot_write(feed->writer, &request, coded);
    feed->usage = max32((int32_t)size, feed->usage - feed->usage / 32);
    link_send(link, &(Message){MESSAGE_SNAPSHOT, .snapshot = {feed->stream, step, {coded, size}}});
}

static void count_loss(Feed *feed, Receipt receipt) {
    // An outage says nothing about how much the link can carry, so only its end is counted.
    enum { MOST_COUNTED = 4 };
    for (int32_t back = min32(receipt.step - feed->receipt.step, MOST_COUNTED) - 1; back >= 0;
         back--) {
        const bool missed = back > 0 && receipt.step - back > feed->left_out &&
                            (receipt.missed >> (back - 1) & 1) != 0;
        feed->loss += (missed * 256 - feed->loss) / 24;
    }
    feed->receipt = receipt.step > feed->receipt.step ? receipt : feed->receipt;
}

// The player can report a queue only as snapshots come out of it. Their receipts fall behind at
// once.
static bool is_overdue(Feed *feed, int32_t step) {
    const int32_t lag = step - feed->receipt.step;
    feed->least_lag = min32(feed->least_lag + (step % LAG_MEMORY == 0), lag);
    return lag - feed->least_lag > OVERDUE;
}

void feed_hear(Feed *feed, const InputMessage *message, int32_t step) {
    if (feed->writer == NULL || message->stream != feed->stream) {
        return;
    }
    feed->may_be_fetching = false;
    count_loss(feed, message->receipt);
    feed->jammed = is_overdue(feed, step) || message->queueing > JAMMED;
    const bool congested = message->queueing > QUEUEING_LIMIT || feed->loss > LOSS_LIMIT;
    if (congested && step - feed->eased_at >= EASE_INTERVAL) {
        const int32_t used = min32(feed->usage, MAX_SNAPSHOT_BYTES - feed->withheld);
        feed->withheld = MAX_SNAPSHOT_BYTES - max32(used * 3 / 4, MIN_SNAPSHOT_BYTES);
        feed->eased_at = step;
    }
}
