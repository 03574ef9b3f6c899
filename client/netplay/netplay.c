#include "netplay/netplay.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "netplay/connection.h"
#include "netplay/insight.h"
#include "netplay/meter.h"
#include "netplay/timing.h"
#include "protocol/input_runs.h"

enum { MOST_TICKS_AT_ONCE = TICKS_PER_SECOND / 2 };

struct Netplay {
    NetplaySettings settings;
    char name[NAME_CAPACITY];
    Connection connection;
    Match match;
    Timing timing;
    Prediction prediction;
    Meter meter;
    int32_t sent_steps; // inputs have been sent for the steps before this one
    int32_t view_width, told_width;
    Micros now;
};

Netplay *netplay_create(const NetplaySettings *settings, Micros now, Problem *problem) {
    Netplay *netplay = allocate(1, sizeof *netplay);
    netplay->settings = *settings;
    netplay->now = netplay->meter.since = now;
    text_clean(netplay->name, NAME_CAPACITY, settings->name, strlen(settings->name));
    if (!connection_open(&netplay->connection, settings->server, now, problem)) {
        free(netplay);
        return NULL;
    }
    return netplay;
}

void netplay_destroy(Netplay *netplay) {
    if (netplay != NULL) {
        connection_release(&netplay->connection);
        match_release(&netplay->match);
        free(netplay);
    }
}

static void send_join(Netplay *netplay) {
    Connection *connection = &netplay->connection;
    Message message = {.type = MESSAGE_JOIN,
                       .join.proof = handshake_prove(&connection->handshake, SIDE_PLAYER,
                                                     &netplay->settings.identity)};
    memcpy(message.join.name, netplay->name, NAME_CAPACITY);
    link_send(&connection->link, &message);
}

static void hear(void *context, const Message *message) {
    Netplay *netplay = context;
    if (message->type == MESSAGE_CHALLENGE) {
        send_join(netplay);
    } else if (message->type == MESSAGE_SNAPSHOT) {
        if (match_take_snapshot(&netplay->match, &message->snapshot)) {
            meter_count_snapshot(&netplay->meter, message->snapshot.step);
        }
    } else if (!match_take(&netplay->match, message, &netplay->connection.problem)) {
        connection_close(&netplay->connection);
    }
}

static void play_due_ticks(Netplay *netplay, Micros now) {
    Prediction *prediction = &netplay->prediction;
    const int64_t due = netplay_input_time(netplay, now) * TICKS_PER_SECOND / SECOND + 1;
    const int32_t end = (int32_t)clamp64(due, 0, (int64_t)MAX_STEP * TICKS_PER_STEP);
    if (end - prediction->next_tick > MOST_TICKS_AT_ONCE) {
        prediction_skip_to(prediction, end - MOST_TICKS_AT_ONCE);
    }
    const int32_t start = netplay->match.round.start_step * TICKS_PER_STEP;
    while (prediction->next_tick < end) {
        const NetplaySettings *settings = &netplay->settings;
        prediction_advance(prediction, &netplay->match,
                           settings->controls(settings->context, prediction->next_tick - start));
    }
}

// Once a step, as soon as its last tick is known: sooner would be no use to the server.
static void send_inputs(Netplay *netplay, const Picture *picture) {
    const int32_t end = netplay->prediction.next_tick / TICKS_PER_STEP;
    if (end == netplay->sent_steps) {
        return;
    }
    for (int32_t step = max32(netplay->sent_steps, end - MAX_SENT_STEPS); step < end; step++) {
        timing_note_sent(&netplay->timing, step);
    }
    netplay->sent_steps = end;

    const int32_t first =
        clamp32(picture->personal.input_steps, max32(end - MAX_SENT_STEPS, 0), end);
    DogInput inputs[MAX_SENT_TICKS];
    const int32_t count = (end - first) * TICKS_PER_STEP;
    for (int32_t i = 0; i < count; i++) {
        inputs[i] = netplay->prediction.history[(first * TICKS_PER_STEP + i) % INPUT_HISTORY];
    }
    uint8_t runs[MAX_RUN_BYTES];
    const InputMessage input = {
        .round = netplay->match.round.round,
        .receipt = snapshot_receipt(netplay->match.reader),
        .queueing = (int32_t)min64(timing_queueing(&netplay->timing) / MILLISECOND, INT16_MAX),
        .first_step = first,
        .runs = {runs, input_runs_write(inputs, count, runs)}};
    link_send(&netplay->connection.link, &(Message){MESSAGE_INPUT, .input = input});
}

void netplay_update(Netplay *netplay, Micros now) {
    Connection *connection = &netplay->connection;
    const int64_t snapshots = netplay->meter.snapshots;
    netplay->now = now;
    connection_receive(connection, now, hear, netplay);
    const Picture *picture = match_picture(&netplay->match);
    if (picture != NULL && connection->state == CONNECTION_OPEN) {
        if (netplay->meter.snapshots != snapshots) {
            timing_hear(&netplay->timing, picture, connection->round_trip, now);
            prediction_reconcile(&netplay->prediction, &netplay->match);
        }
        timing_ease(&netplay->timing, now);
        play_due_ticks(netplay, now);
        send_inputs(netplay, picture);
    }
    if (connection->state == CONNECTION_OPEN && netplay->told_width != netplay->view_width) {
        netplay->told_width = netplay->view_width;
        link_send(&connection->link, &(Message){MESSAGE_VIEW, .view = {netplay->view_width}});
    }
    enet_host_flush(connection->host);
    meter_update(&netplay->meter, connection->host, now);
}

void netplay_set_view_width(Netplay *netplay, int32_t width) {
    // In coarse steps, so that dragging a window's edge is not a stream of messages.
    netplay->view_width = (clamp32(width, VIEW_WIDTH, MAX_VIEW_WIDTH) + 31) / 32 * 32;
}

NetplayState netplay_state(const Netplay *netplay) {
    if (netplay->connection.state == CONNECTION_CLOSED) {
        return NETPLAY_ENDED;
    }
    return netplay->timing.arrivals.count > 0 ? NETPLAY_PLAYING : NETPLAY_CONNECTING;
}

const char *netplay_problem(const Netplay *netplay) {
    return netplay->connection.problem.text;
}

LinkQuality netplay_quality(const Netplay *netplay) {
    LinkQuality quality = {.round_trip = timing_round_trip(&netplay->timing),
                           .interpolation_delay = timing_interpolation_delay(&netplay->timing),
                           .since_heard = netplay->now - netplay->connection.heard,
                           .loss = netplay->meter.loss,
                           .bytes_down = netplay->meter.bytes_down,
                           .bytes_up = netplay->meter.bytes_up};
    quality.struggling = quality.loss > 0.05F || quality.round_trip > 300 * MILLISECOND ||
                         quality.since_heard > 400 * MILLISECOND;
    return quality;
}

const Match *netplay_match(const Netplay *netplay) {
    return &netplay->match;
}

const Prediction *netplay_prediction(const Netplay *netplay) {
    return &netplay->prediction;
}

Micros netplay_input_time(const Netplay *netplay, Micros now) {
    return now + netplay->timing.input_offset;
}

Micros netplay_picture_time(const Netplay *netplay, Micros now) {
    return now + netplay->timing.picture_offset;
}

Micros netplay_next_send(const Netplay *netplay, Micros now) {
    const int64_t last_tick = ((int64_t)netplay->sent_steps + 1) * TICKS_PER_STEP - 1;
    const Micros due = last_tick * SECOND / TICKS_PER_SECOND + 1 - netplay->timing.input_offset;
    return due > now ? min64(due, now + STEP_TIME) : now + STEP_TIME / 10;
}

int64_t netplay_snapshots(const Netplay *netplay) {
    return netplay->meter.snapshots;
}
