// Removes a room or a map at the operator's word.
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/internal.h"
#include "store/maps.h"
#include "store/postgres/open.h"
#include "store/sqlite/open.h"
#include "store/upkeep.h"

// Longer than a server's longest sleep between tries for SQLite's lock, so that it gets its turn.
enum { SLICE_PAUSE_US = 120 * 1000 };

typedef struct {
    StoreWrite write;
    RoomId id;
    int64_t room; // 0 until it is struck out
    bool is_empty;
} Removal;

static bool remove_slice(StoreWrite *write, StoreConnection *connection) {
    Removal *removal = CONTAINER_OF(write, Removal, write);
    if (removal->room == 0) {
        StoredRoom room = {0};
        StoreStatus status = store_get_room(connection, &removal->id, &room);
        stored_room_free(&room);
        removal->room = room.serial;
        if (status != STORE_OK)
            return status == STORE_MISSING;
        if (!upkeep_strike_room(connection, room.serial))
            return false;
    }
    return store_purge_room(connection, removal->room, &removal->is_empty);
}

// A failover may come between two slices.
static bool write_slice(StoreConnection *connection, Removal *removal) {
    Removal before = *removal;
    if (write_alone(connection, &removal->write) == STORE_OK)
        return true;
    *removal = before;
    return connection->is_shared && postgres_was_read_only(connection) &&
           write_alone(connection, &removal->write) == STORE_OK;
}

static bool remove_slices(StoreConnection *connection, const RoomId *id) {
    for (Removal removal = {.write.work = remove_slice, .id = *id};; usleep(SLICE_PAUSE_US)) {
        if (!write_slice(connection, &removal)) {
            log_failure("cannot remove room %s: %s", id->text, connection->error);
            return false;
        }
        if (removal.room == 0)
            log_failure("there is no room %s", id->text);
        if (removal.room == 0 || removal.is_empty)
            return removal.is_empty;
    }
}

static StoreConnection *open_store(const char *folder, const char *url) {
    return url ? postgres_open(url, NULL) : sqlite_open_existing(folder, SQLITE_FOR_CHANGE);
}

bool store_remove_room(const char *folder, const char *url, const RoomId *id) {
    StoreConnection *connection = open_store(folder, url);
    bool is_removed = connection && remove_slices(connection, id);
    sql_close(connection);
    return is_removed;
}

static bool remove_map(StoreWrite *write, StoreConnection *connection) {
    Removal *removal = CONTAINER_OF(write, Removal, write);
    StoreStatus status = store_delete_map(connection, &removal->id, NULL);
    removal->is_empty = status == STORE_OK;
    return status != STORE_FAILED;
}

bool store_remove_map(const char *folder, const char *url, const RoomId *id) {
    StoreConnection *connection = open_store(folder, url);
    Removal removal = {.write.work = remove_map, .id = *id};
    bool is_written = connection && write_slice(connection, &removal);
    if (connection && !is_written)
        log_failure("cannot remove map %s: %s", id->text, connection->error);
    if (is_written && !removal.is_empty)
        log_failure("there is no map %s", id->text);
    sql_close(connection);
    return is_written && removal.is_empty;
}
