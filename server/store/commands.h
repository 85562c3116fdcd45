// What the operator's commands do to the store in a folder, whether or not a server is running on it.
// They block, and log the cause of a failure.
#pragma once

#include "protocol/room_id.h"

// A server that has the room in memory learns of it from the list of removals.
bool store_remove_room(const char *folder, const RoomId *id);

// The file is replaced only by a copy that is whole and on disk.
bool store_back_up(const char *folder, const char *file);
