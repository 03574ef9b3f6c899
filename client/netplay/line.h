// A player's line to a server, kept up through as many connections as it takes. After a second of
// silence it starts a new handshake from a new socket, and goes on with whichever answers first.
#pragma once

#include "netplay/connection.h"
#include "protocol/invite.h"

// Begins zeroed, but for the first four.
typedef struct {
    Address server;
    Identity identity;
    JoinMessage join;        // all but its proof
    Fingerprint fingerprint; // that the server must have; once ended over that, the one that it has

    Connection current, next;
    int32_t joins; // how many times it has asked to join
    int32_t tries; // since the server was last heard
    Micros heard, next_try;

    bool ended;
    Ending ending;
    Problem problem; // why it ended or, until then, why it is down
} Line;

bool line_open(Line *line, Micros now, Problem *problem);
void line_close(Line *line, bool leaving);

// Passes on every message but a GOODBYE.
void line_receive(Line *line, Micros now, Listener listener, void *context);

// For good, for the reason in its `problem`. The connections close at the end of line_receive.
void line_end(Line *line, Ending ending);

// False, and nothing is sent, if there is no connection.
bool line_send(Line *line, const Message *message);

// Whether it has been joined, and is now trying to be again.
bool line_is_down(const Line *line, Micros now);
