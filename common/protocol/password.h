// A server's password, as people keep it in a file.
#pragma once

#include "base/problem.h"
#include "protocol/gathering.h"

// The file's one line, however an editor saved it. The problem names the file, never the password.
bool password_load(const char *path, char password[PASSWORD_CAPACITY], Problem *problem);
