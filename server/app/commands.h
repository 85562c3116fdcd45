// The commands. Each returns the exit status, and has logged the cause of a failure.
#pragma once

#include "app/config.h"
#include "store/store.h"

int command_serve(const Config *config);
int command_replay(const Config *config);
int command_restore(const Config *config);
int command_copy(const Config *config);

// These work beside any server, on a store that is open, and return false instead.
typedef bool StoreCommand(StoreConnection *connection, const Config *config);
StoreCommand command_status, command_rooms, command_remove, command_erase, command_bar, command_bars,
    command_unbar;

// remove.c
// The id of a room or a map, by itself or in a link. The empty id if there is none.
RoomId link_read_id(const char *text, bool *is_map);
