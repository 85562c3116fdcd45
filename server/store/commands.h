// What the operator's commands do to a store. They block, and log the cause of a failure.
#pragma once

#include <stdint.h>

#include "protocol/room_id.h"

// From the database at `url` or, with NULL, from the folder. A server that has the room in memory
// learns of it from the list of removals.
bool store_remove_room(const char *folder, const char *url, const RoomId *id);
bool store_remove_map(const char *folder, const char *url, const RoomId *id);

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
