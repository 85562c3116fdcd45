// A SQLite connection with its prepared statements. One thread uses it at a time.
#pragma once

#include <sqlite3.h>

#include "store/backend.h"

#define SQLITE_STORE_NAME "gridhall.db"

enum { SQLITE_KEPT_STATEMENTS = 64 };

struct StoreConnection {
    sqlite3 *db;
    int folder_lock; // the writer's descriptor of the data folder, or -1
    int error_code;
    char error[160];
    struct {
        const char *sql;
        sqlite3_stmt *prepared;
    } statements[SQLITE_KEPT_STATEMENTS];
};

typedef struct {
    int type; // SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB
    int64_t integer;
    const void *bytes; // NULL binds NULL
} SqlValue;

#define SQL_INT(value) ((SqlValue){.type = SQLITE_INTEGER, .integer = (value)})
#define SQL_INT_OR_NULL(value) ((value) < 0 ? SQL_TEXT(NULL) : SQL_INT(value))
#define SQL_TEXT(text) ((SqlValue){.type = SQLITE_TEXT, .bytes = (text)})
#define SQL_HASH(hash) ((SqlValue){.type = SQLITE_BLOB, .bytes = (hash)})
#define SQL_VALUES(...) ((const SqlValue[]){__VA_ARGS__})

// `sql` is a literal: its address finds the prepared statement. There is one value for each `?`.
// NULL on failure, which sqlite_next_row takes too.
sqlite3_stmt *sqlite_query(StoreConnection *connection, const char *sql, const SqlValue *values);

// STORE_MISSING after the last row. The end of the transaction resets a query that was left early.
StoreStatus sqlite_next_row(StoreConnection *connection, sqlite3_stmt *query);

// A statement that gives no rows.
bool sqlite_run(StoreConnection *connection, const char *sql, const SqlValue *values);

// Empty for NULL.
const char *sqlite_column_text(sqlite3_stmt *query, int column);
RoomId sqlite_column_id(sqlite3_stmt *query, int column);

// Keeps SQLite's last error for backend_error, and returns false.
bool sqlite_note_error(StoreConnection *connection);

// Rolls back whatever is open, and keeps the error that was noted.
void sqlite_end_transaction(StoreConnection *connection);

// Leaves no query in the middle of its rows, which a commit needs.
void sqlite_reset_queries(StoreConnection *connection);

// sqlite_upkeep.c
// Removes the rounds up to `last` that are on no leaderboard.
bool sqlite_trim_rounds(StoreConnection *connection, int64_t room, int64_t last);
bool sqlite_strike_room(StoreConnection *connection, int64_t room);

// sqlite_open.c
// A connection for a command, which may run beside a server. It neither makes nor migrates a store.
// Logs the cause of a failure: NULL.
StoreConnection *sqlite_open_beside(const char *folder, int *version);
void sqlite_close(StoreConnection *connection);
