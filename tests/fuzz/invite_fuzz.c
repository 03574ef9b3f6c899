// Whatever is read as an invite with a fingerprint must be written and read again the same.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz.h"
#include "protocol/address.h"
#include "protocol/invite.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = allocate(size + 1, 1);
    memcpy(text, data, size);
    Invite invite;
    Invite again;
    Problem problem;
    if (invite_parse(text, &invite, &problem)) {
        char host[PLACE_CAPACITY];
        address_split(invite.place, host, sizeof host, &(uint16_t){0}, &problem);
        if (invite.fingerprint.text[0] != '\0' &&
            (!invite_parse(invite_text(&invite).text, &again, &problem) ||
             strcmp(again.room, invite.room) != 0 ||
             strcmp(again.fingerprint.text, invite.fingerprint.text) != 0)) {
            abort();
        }
    }
    free(text);
    return 0;
}
