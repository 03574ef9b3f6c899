// The local socket in a server's data folder, which only its user can open, and both ends of it.
// A question is the JSON [order, argument]; its answer is {"result": ...} or {"problem": "..."}.
#pragma once

#include "server/admin.h"

typedef struct Desk Desk;

// NULL if it cannot be made, or another server has it.
Desk *desk_open(const char *folder, Server *server, Problem *problem);

// Call it after the server has gone. Safe on NULL.
void desk_close(Desk *desk);

// What to wait on for a caller: -1 while one is being served, when desk_update needs calling often.
int desk_socket(const Desk *desk);

// Never waits: a worker does the talking. `called` is whether the socket has become readable.
void desk_update(Desk *desk, bool called);

// The caller's end. NULL if there is no answer or it is a problem.
json_t *desk_ask(const char *folder, const char *order, const char *argument, Problem *problem);
