// Paths, and reading the text files that people write.
#pragma once

#include "base/os.h"

__attribute__((format(printf, 1, 2))) Path path_format(const char *format, ...);

// The folder that holds `path`: "." if it names none.
Path path_folder(const char *path);

// What follows its last slash.
const char *path_name(const char *path);

// The whole file, less any UTF-8 byte-order mark, with a NUL after it; or NULL if it cannot be read
// or is over `limit` bytes. The problem does not name the file. Release the text with free().
char *file_read_text(const char *path, size_t limit, size_t *length, Problem *problem);
