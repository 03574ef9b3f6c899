// `status`: how a running server is.
#include <stdlib.h>

#include "base/print_json.h"
#include "commands.h"
#include "protocol/invite.h"
#include "protocol/status.h"

ExitStatus status_command(int argc, char **argv) {
    const char *port = getenv("SHEEPDOG_PORT");
    char local[64];
    const bool has_port = port != NULL && port[0] != '\0';
    snprintf(local, sizeof local, "127.0.0.1%s%s", has_port ? ":" : "", has_port ? port : "");
    const char *where = local;
    const Command command = {
        .name = "sheepdog-server status",
        .usage = "[HOST[:PORT]|INVITE]\n\n"
                 "Asks a server how it is and prints the answer as JSON. With no address it\n"
                 "asks this machine, on SHEEPDOG_PORT if that is set.",
        .operand = &where};
    ExitStatus status = STATUS_DONE;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }
    Invite invite;
    Address address;
    StatusMessage answer;
    Problem problem;
    if (!invite_parse(where, &invite, &problem) ||
        !address_resolve(invite.place, &address, &problem) ||
        !status_ask(address, &answer, &problem)) {
        return command_failed(&command, &problem);
    }
    return print_json(json_pack("{ss si si si sb}", "version", answer.version, "protocol",
                                answer.protocol, "players", answer.players, "rooms", answer.rooms,
                                "password", answer.locked));
}
