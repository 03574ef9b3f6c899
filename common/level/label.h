// Short text from a map, and matching it to the names that the game knows.
#pragma once

#include <stdbool.h>

// Trimmed, and safe to put in a message.
typedef struct {
    char text[112];
} Label;

Label label_of(const char *text);

// Whether a label is `name`, whatever its letter case and however it parts its words.
bool label_is(const Label *label, const char *name);

// As label_is wants its `name`.
Label label_folded(Label label);

// Adds `name` to a list such as "grass, water".
void label_append(Label *list, const char *name);
