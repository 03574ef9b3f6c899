#include "records/statement.h"

#include <string.h>

#include "base/text.h"

Statement statement_begin(Records *records, const char *sql) {
    Statement statement = {.records = records};
    statement.status = sqlite3_prepare_v2(records->sqlite, sql, -1, &statement.prepared, NULL);
    return statement;
}

void bind_number(Statement *statement, int64_t number) {
    if (statement->status == SQLITE_OK) {
        statement->status = sqlite3_bind_int64(statement->prepared, ++statement->bound, number);
    }
}

void bind_text(Statement *statement, const char *text) {
    if (statement->status == SQLITE_OK) {
        statement->status =
            sqlite3_bind_text(statement->prepared, ++statement->bound, text, -1, SQLITE_STATIC);
    }
}

void bind_blob(Statement *statement, const void *bytes, size_t size) {
    if (statement->status == SQLITE_OK) {
        statement->status = sqlite3_bind_blob64(statement->prepared, ++statement->bound, bytes,
                                                size, SQLITE_STATIC);
    }
}

bool statement_row(Statement *statement) {
    if (statement->status == SQLITE_OK || statement->status == SQLITE_ROW) {
        statement->status = sqlite3_step(statement->prepared);
    }
    statement->column = 0;
    return statement->status == SQLITE_ROW;
}

int64_t read_number(Statement *statement) {
    return sqlite3_column_int64(statement->prepared, statement->column++);
}

static Bytes read_bytes(Statement *statement) {
    const int column = statement->column++;
    const uint8_t *data = sqlite3_column_blob(statement->prepared, column);
    return data != NULL ? (Bytes){data, (size_t)sqlite3_column_bytes(statement->prepared, column)}
                        : (Bytes){(const uint8_t *)"", 0};
}

void read_text(Statement *statement, char *text, size_t capacity) {
    const Bytes found = read_bytes(statement);
    text_clean(text, capacity, (const char *)found.data, found.size);
}

void read_blob(Statement *statement, void *bytes, size_t size) {
    const Bytes found = read_bytes(statement);
    memcpy(bytes, found.data, found.size < size ? found.size : size);
}

bool statement_end(Statement *statement, Problem *problem) {
    while (statement_row(statement)) {
    }
    const bool done =
        statement->status == SQLITE_DONE || database_failed(statement->records, problem);
    sqlite3_finalize(statement->prepared);
    return done;
}

bool statement_end_with_number(Statement *statement, int64_t *number, Problem *problem) {
    if (statement_row(statement)) {
        *number = read_number(statement);
    }
    return statement_end(statement, problem);
}
