// `status`: how a running server is.
#include "protocol/status.h"
#include "base/print_json.h"
#include "commands.h"

ExitStatus status_command(int argc, char **argv) {
    const char *where = NULL;
    const Command command = {
        .name = "sheepdog-server status",
        .usage = "HOST[:PORT]\n\nAsks a server how it is and prints the answer as JSON.",
        .operand = &where,
        .operand_name = "the server's address"};
    ExitStatus status = STATUS_DONE;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }
    Address address;
    StatusMessage answer;
    Problem problem;
    if (!address_resolve(where, &address, &problem) || !status_ask(address, &answer, &problem)) {
        return command_failed(&command, &problem);
    }
    return print_json(json_pack("{ss si si si}", "version", answer.version, "protocol",
                                answer.protocol, "players", answer.players, "rooms", answer.rooms));
}
