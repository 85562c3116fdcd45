// Removes a room or a map at the operator's word.
#include "base/log.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/internal.h"
#include "store/maps.h"
#include "store/upkeep.h"

typedef struct {
    StoreWrite write;
    RoomId id;
    int64_t room;
    bool is_found;
    bool is_empty;
} Removal;

static bool strike_room(StoreWrite *write, StoreConnection *connection) {
    Removal *removal = CONTAINER_OF(write, Removal, write);
    StoredRoom room = {0};
    StoreStatus status = store_get_room(connection, &removal->id, &room);
    stored_room_free(&room);
    removal->room = room.serial;
    removal->is_found = status == STORE_OK;
    return removal->is_found ? upkeep_strike_room(connection, room.serial) : status == STORE_MISSING;
}

static bool purge_slice(StoreWrite *write, StoreConnection *connection) {
    Removal *removal = CONTAINER_OF(write, Removal, write);
    return store_purge_room(connection, removal->room, &removal->is_empty);
}

bool store_remove_room(StoreConnection *connection, const RoomId *id) {
    Removal removal = {.write.work = strike_room, .id = *id};
    if (!store_write_now(connection, &removal.write, "remove the room"))
        return false;
    if (!removal.is_found)
        log_failure("there is no room %s", id->text);
    for (removal.write.work = purge_slice; removal.is_found && !removal.is_empty;) {
        store_let_server_write(connection);
        if (!store_write_now(connection, &removal.write, "free the space of the room, which is removed"))
            return false;
    }
    return removal.is_found;
}

static bool remove_map(StoreWrite *write, StoreConnection *connection) {
    Removal *removal = CONTAINER_OF(write, Removal, write);
    StoreStatus status = store_delete_map(connection, &removal->id, NULL);
    removal->is_found = status == STORE_OK;
    return status != STORE_FAILED;
}

bool store_remove_map(StoreConnection *connection, const RoomId *id) {
    Removal removal = {.write.work = remove_map, .id = *id};
    if (!store_write_now(connection, &removal.write, "remove the map"))
        return false;
    if (!removal.is_found)
        log_failure("there is no map %s", id->text);
    return removal.is_found;
}
