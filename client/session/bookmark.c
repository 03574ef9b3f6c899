#include "session/bookmark.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/files.h"
#include "base/text.h"

enum { MOST_COPIES = 16, LARGEST_FILE = 1024, NOTE_EVERY = 10 * SECOND, FRESH_SECONDS = 70 };

void bookmark_claim(Bookmark *bookmark, const char *folder) {
    *bookmark = (Bookmark){0};
    Problem ignored; // a folder that cannot be made shows as files that cannot be locked
    os_make_folder(folder, &ignored);
    for (int32_t copy = 0; copy < MOST_COPIES; copy++) {
        const int lock = os_try_lock_file(path_format("%s/copy-%d.lock", folder, copy).text);
        if (lock >= 0) {
            *bookmark = (Bookmark){copy, path_format("%s/copy-%d.game", folder, copy), lock, 0};
            if (!os_exists(bookmark->path.text)) {
                os_create_file(bookmark->path.text, "", 0, &ignored);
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
static void write_line(const Bookmark *bookmark, const char *line) {
    FILE *file = fopen(bookmark->path.text, "w");
    if (file != NULL) {
        fputs(line, file);
        fclose(file);
    }
}

void bookmark_note(Bookmark *bookmark, const Destination *destination, Micros now) {
    if (bookmark->noted_at == 0 || now - bookmark->noted_at >= NOTE_EVERY) {
        char line[LARGEST_FILE];
        snprintf(line, sizeof line, "%lld %s %s\n", (long long)time(NULL),
                 invite_text(&destination->invite).text, destination->password);
        write_line(bookmark, line);
        bookmark->noted_at = now;
    }
}

void bookmark_clear(Bookmark *bookmark) {
    write_line(bookmark, "");
    bookmark->noted_at = 0;
}

static bool read_line(const char *line, Destination *destination) {
    char *invite = NULL;
    const long long noted = strtoll(line, &invite, 10);
    const char *password = *invite == ' ' ? strchr(invite + 1, ' ') : NULL;
    Problem ignored;
    *destination = (Destination){.wish = WISH_ROOM};
    if (password == NULL || noted < time(NULL) - FRESH_SECONDS) {
        return false;
    }
    TEXT_COPY(destination->password, password);
    return invite_parse(invite, &destination->invite, &ignored);
}

bool bookmark_take(Bookmark *bookmark, Destination *destination) {
    size_t length = 0;
    Problem ignored;
    char *line = file_read_text(bookmark->path.text, LARGEST_FILE, &length, &ignored);
    const bool fresh = line != NULL && read_line(line, destination);
    free(line);
    bookmark_clear(bookmark);
    return fresh;
}
