#include "session/bookmark.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/draft.h"
#include "base/files.h"

enum { MOST_COPIES = 16, LARGEST_FILE = 1024, NOTE_EVERY = 10 * SECOND, FRESH_SECONDS = 70 };

void bookmark_claim(Bookmark *bookmark, const char *folder) {
    *bookmark = (Bookmark){0};
    Problem ignored; // a folder that cannot be made shows as files that cannot be locked
    os_make_folder(folder, &ignored);
    for (int32_t copy = 0; copy < MOST_COPIES; copy++) {
        const int lock = os_try_lock_file(path_format("%s/copy-%d.lock", folder, copy).text);
        if (lock >= 0) {
            *bookmark =
                (Bookmark){copy, path_format("%s/copy-%d.game", folder, copy), .lock = lock};
            if (!os_exists(bookmark->path.text)) {
                file_create(bookmark->path.text, "", 0, &ignored);
            }
            return;
        }
    }
    // A number that no other copy is likely to have.
    bookmark->copy = MOST_COPIES + (int32_t)(os_now() % 100);
}

void bookmark_release(Bookmark *bookmark) {
    if (bookmark->path.text[0] != '\0') {
        os_unlock(bookmark->lock);
    }
}

// In place, so that it stays this user's alone and no frame waits on the disk. A failure costs only
// the way back in.
static void write_text(const Bookmark *bookmark, const char *text) {
    FILE *file = fopen(bookmark->path.text, "w");
    if (file != NULL) {
        fputs(text, file);
        fclose(file);
    }
}

// Two lines: the time and the invite, then each guest's device.
void bookmark_note(Bookmark *bookmark, const Destination *destination, Micros now) {
    const Source *guests = destination->guests;
    if (bookmark->noted_at == 0 || now - bookmark->noted_at >= NOTE_EVERY ||
        memcmp(guests, bookmark->guests, sizeof bookmark->guests) != 0) {
        char text[LARGEST_FILE];
        snprintf(text, sizeof text, "%lld %s\n%d %d %d\n", (long long)time(NULL),
                 invite_text(&destination->invite).text, (int)guests[1], (int)guests[2],
                 (int)guests[3]);
        write_text(bookmark, text);
        memcpy(bookmark->guests, guests, sizeof bookmark->guests);
        bookmark->noted_at = now;
    }
}

void bookmark_clear(Bookmark *bookmark) {
    write_text(bookmark, "");
    bookmark->noted_at = 0;
}

static void read_guests(char *line, Source guests[MAX_SEATS]) {
    for (int32_t seat = 1; line != NULL && seat < MAX_SEATS; seat++) {
        const long source = strtol(line, &line, 10);
        guests[seat] = source > 0 && source < SOURCE_COUNT ? (Source)source : SOURCE_KEYS;
    }
}

// Whatever follows the invite on its line is passed over.
static bool read_text(char *text, Destination *destination) {
    char *invite = NULL;
    const long long noted = strtoll(text, &invite, 10);
    *destination = (Destination){.wish = WISH_ROOM};
    read_guests(strchr(invite, '\n'), destination->guests);
    invite += strspn(invite, " ");
    invite[strcspn(invite, " \r\n")] = '\0';
    Problem ignored;
    return noted >= time(NULL) - FRESH_SECONDS &&
           invite_parse(invite, &destination->invite, &ignored);
}

bool bookmark_take(Bookmark *bookmark, Destination *destination) {
    size_t length = 0;
    Problem ignored;
    char *text = file_read_text(bookmark->path.text, LARGEST_FILE, &length, &ignored);
    const bool fresh = text != NULL && read_text(text, destination);
    free(text);
    bookmark_clear(bookmark);
    return fresh;
}
