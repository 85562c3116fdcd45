// What the operator's commands do to a store. They block, and log the cause of a failure.
#pragma once

#include "store/store.h"

// Opens the database at `url` or, with NULL, the folder's store, beside any server. It makes and migrates
// nothing.
StoreConnection *store_visit(const char *folder, const char *url);
void store_leave(StoreConnection *connection);

// Each is one transaction. The write draws on the reserve if the disk is full, and `purpose` follows
// "cannot".
bool store_read_now(StoreConnection *connection, StoreRead *read);
bool store_write_now(StoreConnection *connection, StoreWrite *write, const char *purpose);

// Between two writes.
void store_let_server_write(StoreConnection *connection);

// These two are for SQLite.
bool store_folder_has_server(StoreConnection *connection);
StoreFigures store_folder_figures(StoreConnection *connection);

// A server that has the room in memory learns of it from the list of removals.
bool store_remove_room(StoreConnection *connection, const RoomId *id);
bool store_remove_map(StoreConnection *connection, const RoomId *id);

// The file is replaced only by a copy that is whole and on disk.
bool store_back_up(const char *folder, const char *file);

// Makes a copy the store, if it is whole and no server runs. `file` is NULL for standard input. `kept_folder`
// is where the old store went, or NULL if there was none; the caller frees it.
bool store_restore(const char *folder, const char *file, char **kept_folder);

typedef struct {
    int64_t rooms;
    int64_t rounds;
    int64_t actions;
} StoreSize;

// Copies the folder's store into a database that has no rooms: all of it, checked, or nothing.
bool store_copy(const char *folder, const char *url, StoreSize *size);
