#include "server/directory.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "protocol/invite.h"
#include "server/log.h"

enum { RANDOM_LETTERS = 6, SIGNED_LETTERS = ROOM_CODE_CAPACITY - 1 - RANDOM_LETTERS };

Directory directory_make(const Identity *identity, int32_t capacity) {
    static const uint8_t purpose[] = "room codes";
    Directory directory = {.capacity = capacity,
                           .rooms = allocate((size_t)capacity, sizeof(Room *))};
    crypto_generichash(directory.key, sizeof directory.key, purpose, sizeof purpose,
                       identity->secret_key, sizeof identity->secret_key);
    return directory;
}

void directory_release(Directory *directory) {
    for (int32_t i = 0; i < directory->count; i++) {
        room_destroy(directory->rooms[i]);
    }
    free(directory->rooms);
    *directory = (Directory){0};
}

Room *directory_find(const Directory *directory, const char *code) {
    char wanted[ROOM_CODE_CAPACITY] = {0};
    snprintf(wanted, sizeof wanted, "%s", code);
    for (int32_t i = 0; i < directory->count; i++) {
        if (sodium_memcmp(directory->rooms[i]->settings.code, wanted, sizeof wanted) == 0) {
            return directory->rooms[i];
        }
    }
    return NULL;
}

Room *directory_find_id(const Directory *directory, uint64_t id) {
    for (int32_t i = 0; i < directory->count; i++) {
        if (directory->rooms[i]->settings.id == id) {
            return directory->rooms[i];
        }
    }
    return NULL;
}

// Writes the last letters of a code, from its first and what kind of room it is for.
static void sign(const Directory *directory, char *code, bool led, bool listed) {
    uint8_t statement[RANDOM_LETTERS + 2] = {led, listed};
    memcpy(statement + 2, code, RANDOM_LETTERS);
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, statement, sizeof statement, directory->key,
                       sizeof directory->key);
    spell_bytes(code + RANDOM_LETTERS, hash, SIGNED_LETTERS);
}

void directory_mint(const Directory *directory, RoomSettings *settings) {
    do {
        uint8_t random[RANDOM_LETTERS];
        randombytes_buf(random, sizeof random);
        spell_bytes(settings->code, random, sizeof random);
        sign(directory, settings->code, settings->style != ROOM_OPEN, settings->listed);
    } while (directory_find(directory, settings->code) != NULL);
}

bool directory_vouch(const Directory *directory, RoomSettings *settings) {
    for (int32_t kind = 0; kind < 4; kind++) {
        char code[ROOM_CODE_CAPACITY];
        memcpy(code, settings->code, sizeof code);
        settings->style = (kind & 1) != 0 ? ROOM_LOBBY : ROOM_OPEN;
        settings->listed = (kind & 2) != 0;
        sign(directory, code, settings->style != ROOM_OPEN, settings->listed);
        if (sodium_memcmp(code, settings->code, sizeof code) == 0) {
            return true;
        }
    }
    return false;
}

Room *directory_open(Directory *directory, RoomSettings settings) {
    if (directory->count == directory->capacity) {
        return NULL;
    }
    settings.id = directory->opened++;
    return directory->rooms[directory->count++] = room_create(&settings);
}

void directory_tidy(Directory *directory) {
    int32_t kept = 1;
    for (int32_t i = 1; i < directory->count; i++) {
        Room *room = directory->rooms[i];
        if (room->awake || roster_people(&room->roster) > 0) {
            directory->rooms[kept++] = room;
        } else {
            log_line(room->settings.log, "%s closed", room_label(room).text);
            room_destroy(room);
        }
    }
    directory->count = kept;
}

uint64_t directory_tag(const Directory *directory, const uint8_t identity[PUBLIC_KEY_SIZE]) {
    uint64_t hash[crypto_generichash_BYTES / sizeof(uint64_t)];
    crypto_generichash((uint8_t *)hash, sizeof hash, identity, PUBLIC_KEY_SIZE, directory->key,
                       sizeof directory->key);
    return hash[0];
}

static void add_animals(Usage *usage, const Room *room) {
    usage->sheep += room->round.world.sheep_count;
    usage->bots += room->settings.bots;
}

Occupancy directory_occupancy(const Directory *directory, uint32_t host, const Room *except) {
    Occupancy occupancy = {0};
    for (int32_t i = 0; i < directory->count; i++) {
        Room *room = directory->rooms[i];
        if (room == except) {
            continue;
        }
        add_animals(&occupancy.all, room);
        if (room->sponsor == host) {
            add_animals(&occupancy.host, room);
        }
        FOR_EACH_MEMBER(member, &room->roster) {
            occupancy.all.people += !member->info.computer;
            occupancy.host.people += !member->info.computer && member->host == host;
        }
    }
    return occupancy;
}
