// Opens the store in its folder, or refuses it and leaves it as it was. These log the cause: NULL.
#pragma once

#include "store/sql.h"

// Makes the folder and the store if need be, locks out other servers, and brings the layout up to date.
StoreConnection *sqlite_open_writer(const char *folder);
StoreConnection *sqlite_open_reader(const char *folder);

// For a command. It makes and migrates nothing.
typedef enum {
    SQLITE_FOR_BACKUP, // of any version, beside a server
    SQLITE_FOR_CHANGE, // of today's version, beside a server
    SQLITE_FOR_MOVING, // of today's version, with no server
} SqlitePurpose;

StoreConnection *sqlite_open_existing(const char *folder, SqlitePurpose purpose);

// Sets the two sizes. From any thread.
void sqlite_measure(StoreConnection *writer, StoreFigures *figures);
