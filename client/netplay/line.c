#include "netplay/line.h"

#include <string.h>

#include "protocol/status.h"

#define QUIET_LIMIT SECOND
#define FETCHING_QUIET_LIMIT (10 * SECOND) // a new connection would fetch the level afresh
#define FIRST_ANSWER_LIMIT (8 * SECOND)
#define RETURN_LIMIT (120 * SECOND)

typedef struct {
    Line *line;
    Micros now;
    Listener listener;
    void *context;
} Relaying;

// Short at first, in case a packet was lost, then long enough for the slowest link.
static Micros try_length(const Line *line) {
    return 250 * MILLISECOND * (1 + min32(line->tries, 5));
}

static bool try_again(Line *line, Micros now, Problem *problem) {
    connection_close(&line->next, false);
    line->tries++;
    line->next_try = now + try_length(line);
    return connection_open(&line->next, line->server, now, problem);
}

bool line_open(Line *line, Micros now, Problem *problem) {
    line->heard = now;
    return try_again(line, now, problem);
}

void line_close(Line *line, bool leaving) {
    connection_close(&line->current, leaving);
    connection_close(&line->next, false);
}

void line_end(Line *line, Ending ending) {
    line->ended = true;
    line->ending = ending;
}

bool line_send(Line *line, const Message *message) {
    if (line->current.state == CONNECTION_OPEN) {
        link_send(&line->current.link, message);
    }
    return line->current.state == CONNECTION_OPEN;
}

static void pass_on(void *context, const Message *message) {
    const Relaying *relaying = context;
    Line *line = relaying->line;
    if (line->ended) {
        return;
    }
    line->heard = relaying->now;
    line->tries = 0;
    if (message->type != MESSAGE_GOODBYE) {
        line->problem.text[0] = '\0';
        relaying->listener(relaying->context, message);
        return;
    }
    problem_set(&line->problem, "%s", message->goodbye.reason);
    line->next_try = relaying->now + QUIET_LIMIT;
    if (message->goodbye.ending != ENDING_RESTART) {
        line_end(line, message->goodbye.ending <= ENDING_BROWSED ? (Ending)message->goodbye.ending
                                                                 : ENDING_OTHER);
    }
}

// Until it has been asked to join, a server has nothing to say but a refusal. That one is not
// sealed, so it cannot be allowed to end a line to a server that is known.
static void pass_on_refusal(void *context, const Message *message) {
    const Relaying *relaying = context;
    if (message->type == MESSAGE_GOODBYE && relaying->line->joins == 0) {
        pass_on(context, message);
    } else if (message->type == MESSAGE_GOODBYE) {
        problem_set(&relaying->line->problem, "%s", message->goodbye.reason);
    }
}

// The password is sent only after the key has passed.
static void join_through_next(Line *line) {
    const Fingerprint found = fingerprint_of(line->next.server_key);
    const bool changed =
        line->fingerprint.text[0] != '\0' && strcmp(found.text, line->fingerprint.text) != 0;
    line->fingerprint = found;
    if (changed) {
        problem_set(
            &line->problem,
            "The key of %s is not the one that was expected. Its host may have set it up "
            "afresh, or this may be another machine posing as it. Ask them for a new invite.",
            address_text(line->server).text);
        line_end(line, ENDING_KEY_CHANGED);
        return;
    }
    connection_close(&line->current, false);
    line->current = line->next;
    line->next = (Connection){0};
    line->joins++;
    line->join.proof = handshake_prove(&line->current.handshake, SIDE_PLAYER, &line->identity);
    line_send(line, &(Message){MESSAGE_JOIN, .join = line->join});
}

static bool is_quiet(const Line *line, Micros now) {
    const Connection *current = &line->current;
    const Micros limit = connection_is_fetching(current) ? FETCHING_QUIET_LIMIT : QUIET_LIMIT;
    return current->state == CONNECTION_CLOSED ||
           now - current->heard > max64(limit, 3 * current->round_trip);
}

static void give_up(Line *line) {
    if (line->joins == 0) {
        report_no_answer(line->server, &line->problem);
    } else if (line->problem.text[0] == '\0') {
        problem_set(&line->problem,
                    "Lost the connection to %s. Check your network, then join again.",
                    address_text(line->server).text);
    }
    line_end(line, ENDING_SILENCE);
}

static void keep_up(Line *line, Micros now) {
    if (!is_quiet(line, now)) {
        connection_close(&line->next, false);
    } else if (line->next.state == CONNECTION_OPEN) {
        join_through_next(line);
    } else if (now - line->heard > (line->joins == 0 ? FIRST_ANSWER_LIMIT : RETURN_LIMIT)) {
        give_up(line);
    } else if (now >= line->next_try && now - line->next.heard >= try_length(line)) {
        try_again(line, now, &line->problem);
    }
}

void line_receive(Line *line, Micros now, Listener listener, void *context) {
    Relaying relaying = {line, now, listener, context};
    connection_receive(&line->current, now, pass_on, &relaying);
    connection_receive(&line->next, now, pass_on_refusal, &relaying);
    if (!line->ended) {
        keep_up(line, now);
    }
    if (line->ended) {
        line_close(line, true);
    } else if (line->next.host != NULL) {
        enet_host_flush(line->next.host);
    }
}

bool line_is_down(const Line *line, Micros now) {
    return !line->ended && line->joins > 0 && (line->tries > 0 || is_quiet(line, now));
}
