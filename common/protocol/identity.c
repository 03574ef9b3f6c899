#include "protocol/identity.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/draft.h"
#include "base/files.h"

enum { SEED_SIZE = crypto_sign_SEEDBYTES, MAX_KEY_FILE = 1024 };

static void start_sodium(void) {
    if (sodium_init() < 0) {
        abort(); // there is no source of secure randomness
    }
}

Identity identity_generate(void) {
    start_sodium();
    Identity identity;
    crypto_sign_keypair(identity.public_key, identity.secret_key);
    return identity;
}

static bool create_key(const char *folder, const char *path, Problem *problem) {
    uint8_t seed[SEED_SIZE];
    randombytes_buf(seed, sizeof seed);
    char line[2 * SEED_SIZE + 1];
    sodium_bin2hex(line, sizeof line, seed, sizeof seed);
    line[sizeof line - 1] = '\n';
    return os_make_folder(folder, problem) && file_create(path, line, sizeof line, problem);
}

static bool read_key(const char *path, Identity *identity, Problem *problem) {
    size_t length = 0;
    char *text = file_read_text(path, MAX_KEY_FILE, &length, problem);
    if (text == NULL) {
        return false;
    }
    uint8_t seed[SEED_SIZE];
    size_t size = 0;
    const bool whole =
        sodium_hex2bin(seed, sizeof seed, text, length, " \t\r\n", &size, NULL) == 0 &&
        size == sizeof seed;
    free(text);
    if (!whole) {
        return FAIL(problem,
                    "it is not %d hexadecimal digits. Restore it from a backup, or move "
                    "it away to start with a new key",
                    2 * SEED_SIZE);
    }
    crypto_sign_seed_keypair(identity->public_key, identity->secret_key, seed);
    return true;
}

bool identity_load(const char *folder, Identity *identity, Problem *problem) {
    start_sodium();
    const Path path = path_format("%s/identity.key", folder);
    if (!os_exists(path.text) && !create_key(folder, path.text, problem)) {
        return false;
    }
    if (!read_key(path.text, identity, problem)) {
        problem_locate(problem, "%s", path.text);
        return false;
    }
    return true;
}
