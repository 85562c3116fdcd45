// Removes a room at the operator's word.
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/sqlite_connection.h"
#include "store/sqlite_layout.h"
#include "store/upkeep.h"

// Longer than a server's longest sleep between tries for the lock, so that it gets its turn.
enum { SLICE_PAUSE_US = 120 * 1000, PATIENCE_MS = 30 * 1000 };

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
        if (!sqlite_strike_room(connection, room.serial))
            return false;
    }
    return store_purge_room(connection, removal->room, &removal->is_empty);
}

static bool remove_slices(StoreConnection *connection, const RoomId *id) {
    sqlite3_busy_timeout(connection->db, PATIENCE_MS);
    for (Removal removal = {.write.work = remove_slice, .id = *id};; usleep(SLICE_PAUSE_US)) {
        StoreJobs jobs = STAILQ_HEAD_INITIALIZER(jobs);
        STAILQ_INSERT_TAIL(&jobs, &removal.write.job, link);
        if (backend_write(connection, &jobs) != STORE_OK) {
            log_failure("cannot remove room %s: %s", id->text, backend_error(connection));
            return false;
        }
        if (removal.room == 0)
            log_failure("there is no room %s", id->text);
        if (removal.room == 0 || removal.is_empty)
            return removal.is_empty;
    }
}

bool store_remove_room(const char *folder, const RoomId *id) {
    int version = 0;
    StoreConnection *connection = sqlite_open_beside(folder, &version);
    if (!connection)
        return false;
    bool is_current = version == SQLITE_LAYOUT.count;
    if (!is_current)
        log_failure("the store in %s is from an older gridhall: run this one's server on it first", folder);
    bool is_removed = is_current && remove_slices(connection, id);
    sqlite_close(connection);
    return is_removed;
}
