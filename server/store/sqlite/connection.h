// The driver for SQLite.
#pragma once

#include <sqlite3.h>

#include "store/sql.h"
#include "store/sqlite/checkpoints.h"

typedef struct {
    StoreConnection base;
    sqlite3 *db;
    int folder_lock; // a descriptor of the data folder, or -1
    bool is_command;
    bool folds_on_close;     // its journal into the file, if it is the last connection
    Checkpoints checkpoints; // of a server's writer
    int error_code;
} SqliteConnection;

// With no database yet.
SqliteConnection *sqlite_create(void);

static inline SqliteConnection *sqlite_of(StoreConnection *connection) {
    return (SqliteConnection *)connection;
}

void sqlite_describe_error(sqlite3 *db, char *text, size_t size);

// Keeps SQLite's last error as the connection's, and returns false.
bool sqlite_note_error(SqliteConnection *connection);

// Whether its last transaction of writes failed on a full disk.
static inline bool sqlite_lacks_space(const SqliteConnection *connection) {
    return connection->error_code == SQLITE_FULL || connection->error_code == SQLITE_IOERR_SHMSIZE;
}
