// One SQL statement. Values are bound in the order of its question marks and read in the order of
// its columns. After any failure the rest do nothing, and statement_end reports it.
#pragma once

#include "records/database.h"

typedef struct {
    Records *records;
    sqlite3_stmt *prepared;
    int status;
    int bound, column;
} Statement;

Statement statement_begin(Records *records, const char *sql);

// Text and blobs must last until the statement ends.
void bind_number(Statement *statement, int64_t number);
void bind_text(Statement *statement, const char *text);
void bind_blob(Statement *statement, const void *bytes, size_t size);

// Runs as far as the next row. False when there is none.
bool statement_row(Statement *statement);

int64_t read_number(Statement *statement);
// Cleaned, since anything may have written the file.
void read_text(Statement *statement, char *text, size_t capacity);
// As many bytes as it has, up to `size`.
void read_blob(Statement *statement, void *bytes, size_t size);

// Runs whatever is left of it.
bool statement_end(Statement *statement, Problem *problem);

// The first column of the first row. `*number` is left alone if there is no row.
bool statement_end_with_number(Statement *statement, int64_t *number, Problem *problem);
