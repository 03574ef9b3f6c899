// Text that comes from people.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Copies `length` bytes as one plain line that is safe to log and draw: valid UTF-8 with no control
// or direction characters, trimmed, and cut between characters to fit `capacity` with its NUL.
void text_clean(char *clean, size_t capacity, const char *text, size_t length);

bool text_is_utf8(const char *text);

// Composes accents, which some systems type apart from their letters. Release it with free().
// `text` must be UTF-8.
char *text_composed(const char *text);

// Copies clean text into an array, cutting it between characters if it must.
#define TEXT_COPY(array, text) text_clean(array, sizeof(array), text, strlen(text))

// Reads a whole decimal number within low..high. Spaces round it are allowed.
bool text_to_number(const char *text, int64_t low, int64_t high, int64_t *number);
