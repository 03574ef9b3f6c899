// The things that sheepdog-server can be asked to do. In each, argv[0] is the command's own name.
#pragma once

#include "base/options.h"

#define SERVER_FOLDER "sheepdog-server" // the data folder, among the user's own

ExitStatus admin_command(int argc, char **argv);
ExitStatus serve_command(int argc, char **argv);
ExitStatus simulate_command(int argc, char **argv);
ExitStatus status_command(int argc, char **argv);
ExitStatus levels_command(int argc, char **argv);
ExitStatus check_level_command(int argc, char **argv);
ExitStatus verify_command(int argc, char **argv);
