// Opens the store in its folder, or refuses it and leaves it as it was. These log the cause: NULL.
#pragma once

#include <sqlite3.h>

#include "store/sql.h"

// Makes the folder and the store if need be, locks out other servers, and brings the layout up to date.
StoreConnection *sqlite_open_writer(const char *folder);
StoreConnection *sqlite_open_reader(const char *folder);

// For a command. It makes and migrates nothing.
typedef enum {
    SQLITE_FOR_BACKUP, // of any version, beside a server
    SQLITE_FOR_CHANGE, // of today's version, beside a server
    SQLITE_FOR_MOVING, // of any version, with no server; read as today's, in one transaction
} SqlitePurpose;

StoreConnection *sqlite_open_existing(const char *folder, SqlitePurpose purpose);

typedef struct {
    char text[240];
} StoreVerdict;

// The version is 0 for a database with nothing in it. False, with the reason, unless we can use it.
bool sqlite_read_version(sqlite3 *db, int *version, StoreVerdict *verdict);

// Sets what is known of the folder. From any thread, and not for a reader.
void sqlite_measure(StoreConnection *connection, StoreFigures *figures);
