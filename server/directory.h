// A server's rooms, and their codes.
//
// A code is six random letters and ten that sign them with the server's key. So it cannot be
// guessed, and nothing need be stored for it to open its room again after a restart.
#pragma once

#include "server/room.h"

typedef struct {
    int64_t steps, late_steps; // late is by more than a tick
} Punctuality;

typedef struct {
    uint8_t key[32]; // signs codes, and tags people
    uint64_t opened; // rooms, ever
    int32_t count, capacity;
    Room **rooms; // the default room first
    Punctuality punctuality;
} Directory;

Directory directory_make(const Identity *identity, int32_t capacity);
void directory_release(Directory *directory);

// NULL if there is none.
Room *directory_find(const Directory *directory, const char *code);
Room *directory_find_id(const Directory *directory, uint64_t id);

// Gives `settings` a fresh code that tells its style and whether it is listed.
void directory_mint(const Directory *directory, RoomSettings *settings);

// The reverse, from `settings->code`. False if this server never made that code.
bool directory_vouch(const Directory *directory, RoomSettings *settings);

// NULL if there is no room for another.
Room *directory_open(Directory *directory, RoomSettings settings);

// Closes the rooms, other than the default one, that have nobody in them.
void directory_tidy(Directory *directory);

uint64_t directory_tag(const Directory *directory, const uint8_t identity[PUBLIC_KEY_SIZE]);

// Places that are being held count too.
typedef struct {
    int32_t people, sheep;
    int32_t bots; // wished for
} Usage;

typedef struct {
    Usage all;
    Usage host; // people at that address, and the rooms that it sponsors
} Occupancy;

// Of every room but `except`, which may be NULL.
Occupancy directory_occupancy(const Directory *directory, uint32_t host, const Room *except);
