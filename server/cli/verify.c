// `verify`: whether a replay's inputs still give the round that it shows.
#include "base/print_json.h"
#include "commands.h"
#include "replay/replay_file.h"

ExitStatus verify_command(int argc, char **argv) {
    const char *path = NULL;
    const Command command = {
        .name = "sheepdog-server verify",
        .usage = "REPLAY\n\nPlays a replay's inputs again. If the round goes otherwise, names the "
                 "first tick\nthat differs and exits 1.",
        .operand = &path,
        .operand_name = "REPLAY"};
    ExitStatus status = STATUS_DONE;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }
    Problem problem;
    if (!replay_verify(path, &problem)) {
        return command_failed(&command, &problem);
    }
    printf("%s: played again, every frame and hash is the same\n", path);
    return finish_output();
}
