// What a host can do to a running server. Nothing on the network leads here.
#pragma once

#include <jansson.h>

#include "server/server.h"

// The orders and what each takes, for --help.
#define ADMIN_ORDERS                                                                               \
    "  rooms               List the rooms\n"                                                       \
    "  players             List the players\n"                                                     \
    "  say TEXT            Show a line in every room's chat\n"                                     \
    "  kick WHO            Send a player away; WHO is a name, an identity or an IP address\n"      \
    "  ban WHO             The same, for good. A name stands for that player's identity\n"         \
    "  unban WHO           Lift a ban\n"                                                           \
    "  bans                List the bans\n"                                                        \
    "  levels              List the levels on offer\n"                                             \
    "  level NAME          Change the default room's level, until the server stops\n"              \
    "  load                Print how hard the server is working"

// Called once, at once or from a later server_update, with either a result to keep or a problem.
typedef void (*AdminAnswer)(void *context, json_t *result, const Problem *problem);

// `argument` is empty for an order that takes none.
bool admin_order_is_sound(const char *order, const char *argument, Problem *problem);
void server_admin(Server *server, const char *order, const char *argument, AdminAnswer answer,
                  void *context);
