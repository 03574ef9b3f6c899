#include "protocol/invite.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define SCHEME "sheepdog://"
#define DEFAULT_ROOM "MAIN"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

void spell_bytes(char *letters, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        letters[i] = alphabet[bytes[i] % 32];
    }
    letters[count] = '\0';
}

Fingerprint fingerprint_of(const uint8_t public_key[PUBLIC_KEY_SIZE]) {
    uint8_t hash[FINGERPRINT_LETTERS];
    crypto_generichash(hash, sizeof hash, public_key, PUBLIC_KEY_SIZE, NULL, 0);
    Fingerprint fingerprint;
    spell_bytes(fingerprint.text, hash, sizeof hash);
    return fingerprint;
}

InviteText invite_text(const Invite *invite) {
    InviteText link;
    snprintf(link.text, sizeof link.text, SCHEME "%s/%s/%s", invite->place,
             invite->room[0] != '\0' ? invite->room : DEFAULT_ROOM, invite->fingerprint.text);
    return link;
}

// Takes the letters and digits after the slash at `*at`, if there is one, and returns how many.
static size_t read_part(const char **at, char *part, size_t capacity) {
    size_t length = 0;
    if (**at == '/') {
        for (++*at; isalnum((unsigned char)**at); ++*at, length++) {
            if (length + 1 < capacity) {
                part[length] = (char)toupper((unsigned char)**at);
            }
        }
    }
    return length;
}

// For those who copy one by hand.
static void mend_lookalikes(char *part) {
    for (; *part != '\0'; part++) {
        if (*part == 'O') {
            *part = '0';
        } else if (*part == 'I' || *part == 'L') {
            *part = '1';
        }
    }
}

static bool read_link(const char *link, Invite *invite, Problem *problem) {
    const size_t place_length = strcspn(link, "/ ");
    snprintf(invite->place, sizeof invite->place, "%.*s", (int)place_length, link);
    const char *at = link + place_length;
    const size_t room_length = read_part(&at, invite->room, sizeof invite->room);
    const size_t key_length =
        read_part(&at, invite->fingerprint.text, sizeof invite->fingerprint.text);
    if (strcmp(invite->room, DEFAULT_ROOM) == 0) {
        memset(invite->room, 0, sizeof invite->room);
    }
    mend_lookalikes(invite->room);
    mend_lookalikes(invite->fingerprint.text);
    // A link that has lost its fingerprint must not pass for one that never had any.
    const bool whole = place_length > 0 && key_length == FINGERPRINT_LETTERS &&
                       (invite->room[0] == '\0' || room_length == ROOM_CODE_CAPACITY - 1);
    return whole || (place_length > 0 && room_length + key_length == 0) ||
           FAIL(problem,
                "That invite is cut short or mistyped. Ask for it again, and paste all of it.");
}

bool invite_parse(const char *text, Invite *invite, Problem *problem) {
    char line[1024];
    text_clean(line, sizeof line, text, strlen(text));
    for (char *letter = line; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    *invite = (Invite){0};
    const char *link = strstr(line, SCHEME);
    if (link != NULL) {
        return read_link(link + strlen(SCHEME), invite, problem);
    }
    text_clean(invite->place, sizeof invite->place, line, strlen(line));
    return (line[0] != '\0' && strpbrk(line, "/ ") == NULL) ||
           FAIL(problem, "Give an address, as HOST or HOST:PORT, or an invite that begins " SCHEME);
}
