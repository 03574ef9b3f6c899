#include <string.h>

#include "base/memory.h"
#include "commands.h"

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        ExitStatus (*run)(int argc, char **argv);
    } subcommands[] = {
        {"simulate", simulate_command},
        {"status", status_command},
        {"admin", admin_command},
        {"levels", levels_command},
        {"check-level", check_level_command},
        {"verify", verify_command},
    };
    for (size_t i = 0; argc > 1 && i < COUNT_OF(subcommands); i++) {
        if (strcmp(argv[1], subcommands[i].name) == 0) {
            return (int)subcommands[i].run(argc - 1, argv + 1);
        }
    }
    return (int)serve_command(argc, argv);
}
