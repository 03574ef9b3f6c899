#include "netplay/netplay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "netplay/insight.h"
#include "netplay/line.h"
#include "netplay/meter.h"
#include "netplay/timing.h"
#include "protocol/input_runs.h"

enum { MOST_TICKS_AT_ONCE = TICKS_PER_SECOND / 2 };
#define VIEW_INTERVAL SECOND // so that dragging a window's edge is not a stream of requests

struct Netplay {
    Controls controls;
    void *context;
    Line line;
    Company company;
    Match match;
    Timing timing;
    Prediction prediction;
    Meter meter;
    int32_t sent_steps; // inputs have been sent for the steps before this one
    int32_t view_width, told_width;
    Micros told_at;
    Micros now;
};

Netplay *netplay_create(const NetplaySettings *settings, Micros now, Problem *problem) {
    Netplay *netplay = allocate(1, sizeof *netplay);
    netplay->controls = settings->controls;
    netplay->context = settings->context;
    netplay->now = now;
    Line *line = &netplay->line;
    *line = (Line){settings->server, settings->identity,
                   .join = {.copy = settings->copy,
                            .seat = settings->seat,
                            .coat = settings->coat % COATS,
                            .wish = settings->wish},
                   .fingerprint = settings->fingerprint};
    TEXT_COPY(line->join.name, settings->name);
    TEXT_COPY(line->join.password, settings->password != NULL ? settings->password : "");
    if (!line_open(line, now, problem)) {
        free(netplay);
        return NULL;
    }
    return netplay;
}

static void dispose(Netplay *netplay, bool leaving) {
    if (netplay != NULL) {
        line_close(&netplay->line, leaving);
        match_release(&netplay->match);
        free(netplay);
    }
}

void netplay_destroy(Netplay *netplay) {
    dispose(netplay, true);
}

void netplay_abandon(Netplay *netplay) {
    dispose(netplay, false);
}

// Each connection begins with this. The room's clock may not be where it was.
static void enter_room(Netplay *netplay, const RoomMessage *room) {
    RoomWish *wish = &netplay->line.join.wish;
    wish->kind = WISH_ROOM;
    TEXT_COPY(wish->code, room->code);
    match_interrupt(&netplay->match);
    netplay->timing = (Timing){0};
    netplay->prediction.next_tick = netplay->sent_steps = netplay->told_width = 0;
}

static void hear(void *context, const Message *message) {
    Netplay *netplay = context;
    if (message->type == MESSAGE_SNAPSHOT) {
        if (match_take_snapshot(&netplay->match, &message->snapshot)) {
            meter_count_snapshot(&netplay->meter, message->snapshot.step);
        }
        return;
    }
    if (message->type == MESSAGE_ROOM) {
        enter_room(netplay, &message->room);
    } else if (message->type == MESSAGE_LEVEL) {
        TEXT_COPY(netplay->line.join.wish.level, message->level.name);
    }
    company_take(&netplay->company, message);
    if (!match_take(&netplay->match, message, &netplay->line.problem)) {
        line_end(&netplay->line, ENDING_OTHER);
    }
}

static void play_due_ticks(Netplay *netplay, Micros now) {
    Prediction *prediction = &netplay->prediction;
    const int64_t due = netplay_input_time(netplay, now) * TICKS_PER_SECOND / SECOND + 1;
    const int32_t end = (int32_t)clamp64(due, 0, (int64_t)MAX_STEP * TICKS_PER_STEP);
    if (end - prediction->next_tick > MOST_TICKS_AT_ONCE) {
        prediction_skip_to(prediction, end - MOST_TICKS_AT_ONCE);
    }
    const Match *match = &netplay->match;
    while (prediction->next_tick < end) {
        const int32_t round_tick = match_round_tick(match, prediction->next_tick);
        prediction_advance(prediction, match, netplay->controls(netplay->context, round_tick));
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
        .stream = netplay->match.round.stream,
        .receipt = snapshot_receipt(netplay->match.reader),
        .queueing = (int32_t)min64(timing_queueing(&netplay->timing) / MILLISECOND, INT16_MAX),
        .first_step = first,
        .runs = {runs, input_runs_write(inputs, count, runs)}};
    line_send(&netplay->line, &(Message){MESSAGE_INPUT, .input = input});
}

// With no picture there are no inputs, so this is how the server knows that the game is there.
static void tell_view(Netplay *netplay, bool waiting) {
    const bool changed = netplay->told_width != netplay->view_width;
    const bool is_first = changed && netplay->told_width == 0;
    const bool due = is_first || netplay->now - netplay->told_at >= VIEW_INTERVAL;
    if ((changed || waiting) && due && netplay_ask(netplay, ASK_VIEW, netplay->view_width, NULL)) {
        netplay->told_width = netplay->view_width;
        netplay->told_at = netplay->now;
    }
}

void netplay_update(Netplay *netplay, Micros now) {
    const Connection *connection = &netplay->line.current;
    const int64_t snapshots = netplay->meter.snapshots;
    netplay->now = now;
    line_receive(&netplay->line, now, hear, netplay);
    const Picture *picture = match_picture(&netplay->match);
    if (picture != NULL) {
        if (netplay->meter.snapshots != snapshots) {
            timing_hear(&netplay->timing, picture, connection->round_trip, now);
            prediction_reconcile(&netplay->prediction, &netplay->match);
        }
        timing_ease(&netplay->timing, now);
        play_due_ticks(netplay, now);
        send_inputs(netplay, picture);
    }
    tell_view(netplay, picture == NULL);
    if (connection->host != NULL) {
        enet_host_flush(connection->host);
        meter_update(&netplay->meter, connection->host, now);
    }
}

bool netplay_ask(Netplay *netplay, Ask ask, int32_t number, const char *text) {
    Message message = {MESSAGE_REQUEST, .request = {.ask = (int32_t)ask, .number = number}};
    TEXT_COPY(message.request.text, text != NULL ? text : "");
    return !line_is_down(&netplay->line, netplay->now) && line_send(&netplay->line, &message);
}

void netplay_set_view_width(Netplay *netplay, int32_t width) {
    netplay->view_width = clamp32(width, VIEW_WIDTH, MAX_VIEW_WIDTH);
}

NetplayState netplay_state(const Netplay *netplay) {
    if (netplay->line.ended) {
        return NETPLAY_ENDED;
    }
    return netplay->meter.snapshots > 0 ? NETPLAY_PLAYING : NETPLAY_CONNECTING;
}

const char *netplay_problem(const Netplay *netplay) {
    return netplay->line.problem.text;
}

Ending netplay_ending(const Netplay *netplay) {
    return netplay->line.ending;
}

Fingerprint netplay_fingerprint(const Netplay *netplay) {
    return netplay->line.fingerprint;
}

const Company *netplay_company(const Netplay *netplay) {
    return &netplay->company;
}

LinkQuality netplay_quality(const Netplay *netplay) {
    LinkQuality quality = {.round_trip = timing_round_trip(&netplay->timing),
                           .interpolation_delay = timing_interpolation_delay(&netplay->timing),
                           .since_heard = netplay->now - netplay->line.heard,
                           .rejoining = line_is_down(&netplay->line, netplay->now),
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
