#include "protocol/password.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/text.h"

enum { MAX_PASSWORD_FILE = 4096 };
#define BLANKS " \t\r\n"

static bool take_line(const char *text, size_t length, char password[PASSWORD_CAPACITY],
                      Problem *problem) {
    if (strlen(text) != length || !text_is_utf8(text)) {
        return FAIL(problem, "it is not UTF-8 text: save it again with that encoding");
    }
    const char *line = text + strspn(text, BLANKS);
    const size_t line_length = strcspn(line, "\r\n");
    if (line[line_length + strspn(line + line_length, BLANKS)] != '\0') {
        return FAIL(problem, "it has more than one line: keep only the password");
    }
    char clean[MAX_PASSWORD_FILE + 1];
    text_clean(clean, sizeof clean, line, line_length);
    if (clean[0] == '\0' || strlen(clean) >= PASSWORD_CAPACITY) {
        return FAIL(problem, "a password must have from 1 to %d bytes", PASSWORD_CAPACITY - 1);
    }
    memcpy(password, clean, strlen(clean) + 1);
    return true;
}

bool password_load(const char *path, char password[PASSWORD_CAPACITY], Problem *problem) {
    size_t length = 0;
    char *text = file_read_text(path, MAX_PASSWORD_FILE, &length, problem);
    const bool loaded = text != NULL && take_line(text, length, password, problem);
    free(text);
    if (!loaded) {
        problem_locate(problem, "the password file %s", path);
    }
    return loaded;
}
