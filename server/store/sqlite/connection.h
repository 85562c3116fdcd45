// The driver for SQLite.
#pragma once

#include <sqlite3.h>

#include "store/sql.h"

#define SQLITE_STORE_NAME "gridhall.db"

typedef struct {
    StoreConnection base;
    sqlite3 *db;
    int folder_lock; // the writer's descriptor of the data folder, or -1
    int error_code;
} SqliteConnection;

// With no database yet.
SqliteConnection *sqlite_create(void);

static inline SqliteConnection *sqlite_of(StoreConnection *connection) {
    return (SqliteConnection *)connection;
}

// Keeps SQLite's last error as the connection's, and returns false.
bool sqlite_note_error(SqliteConnection *connection);
