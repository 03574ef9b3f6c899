// Command lines, described by a table that also writes --help.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

typedef enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } ExitStatus;

// Exactly one of `text`, `number` and `flag` says where the value goes. It keeps what it held
// unless the option is given.
typedef struct {
    const char *name;        // without the dashes
    const char *placeholder; // what --help calls the value
    const char *help;
    const char **text;
    int64_t *number;
    int64_t low, high;
    bool *flag;
    bool *given; // optional: set if the option was given
} Option;

typedef struct {
    const char *name;  // "sheepdog-server simulate"
    const char *usage; // what follows the name in --help, and any paragraphs under it
    const Option *options;
    size_t option_count;
    const char **operand;     // where the one argument that is no option goes; NULL if none may be
    const char *operand_name; // set if it must be given
    bool reads_environment;   // SHEEPDOG_DATA_DIR stands in for --data-dir, and so on
} Command;

// Reads the arguments after argv[0]. False if the program should now exit with `*status`, because
// it has answered --help or --version or said what is wrong.
bool command_parse(const Command *command, int argc, char **argv, ExitStatus *status);

// Both print "name: problem" on standard error and return the status to exit with.
ExitStatus command_failed(const Command *command, const Problem *problem);
ExitStatus command_misused(const Command *command, const Problem *problem);
