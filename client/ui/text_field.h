// One line of text being edited. It is always valid, plain UTF-8.
#pragma once

#include "input/intent.h"

enum { FIELD_CAPACITY = 272 };

// Begins zeroed.
typedef struct {
    char text[FIELD_CAPACITY];
    size_t caret; // in bytes
} TextField;

// Puts in as much as fits at the caret.
void text_field_insert(TextField *field, const char *text);

// False if the event is not one for editing.
bool text_field_edit(TextField *field, const MenuEvent *event);

// Where the character after the one at `at` begins, or the end of the text.
size_t text_field_next(const TextField *field, size_t at);
