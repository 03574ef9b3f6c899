// What has been said in the room, as this window shows it. It is only ever plain text.
#pragma once

#include "netplay/company.h"
#include "netplay/scene.h"
#include "ui/canvas.h"

typedef struct {
    char text[NAME_CAPACITY + CHAT_CAPACITY + 2];
    bool notice; // from the server or the game, which no player's line can pass for
    uint64_t tag;
    Micros at;
} TalkLine;

// Begins zeroed.
typedef struct {
    uint32_t taken; // of the company's lines
    uint32_t count;
    TalkLine lines[CHAT_HISTORY];
    int32_t muted_count;
    uint64_t muted[MAX_PEOPLE];
} Talk;

// Takes the company's new lines. True if a person who is not muted has spoken.
bool talk_follow(Talk *talk, const Company *company, Micros now);

// Adds a notice of the game's own.
void talk_note(Talk *talk, const char *text, Micros now);

// The latest has an age of 0. NULL past the oldest. What the muted said is passed over.
const TalkLine *talk_line(const Talk *talk, int32_t age);
float talk_line_height(const Canvas *canvas, const TalkLine *line, float width);

bool talk_is_muted(const Talk *talk, uint64_t tag);
void talk_toggle_mute(Talk *talk, uint64_t tag);

// Takes out the "here!" of each muted player, so that it is neither seen nor heard.
void talk_hush(const Talk *talk, const Company *company, Scene *scene);
