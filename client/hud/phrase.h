// Words with the player's own keys among them: "Hold {creep} to creep" shows a key cap.
#pragma once

#include "input/bindings.h"
#include "ui/lettering.h"

typedef struct {
    const char *text;
    const Bindings *bindings; // NULL for text that is to be shown as it is, such as names
    Scheme scheme;
    float widest;
} Phrase;

// {run}, {bark}, {sprint}, {creep}, {mark}, {partner} or {chat}, in any letter case.
bool text_names_a_control(const char *text);

SDL_FPoint phrase_extent(const Canvas *canvas, Phrase phrase);

// In an area of that extent, with each line in the middle.
void draw_phrase(const Canvas *canvas, Phrase phrase, Area area, SDL_Color colour);
