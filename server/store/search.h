// Finds and describes rooms for the operator, within a job's `work`.
#pragma once

#include "protocol/handle.h"
#include "store/store.h"

enum { SEARCH_SLICE_ROOMS = 512 };

// A room is found by any of the first four. Each may be empty.
typedef struct {
    const char *text; // a game, or a part of a name or of a level's title. NULL finds every room.
    const char *name; // a whole name, or NULL
    Handle player;
    RoomId id;

    int64_t before;                    // a serial. Each slice moves it on, and after the last it is 0.
    int64_t found[SEARCH_SLICE_ROOMS]; // by the last slice, newest first
    int count;
} RoomSearch;

// There is no index of names, so this looks at each room of a slice.
bool store_search_rooms(StoreConnection *connection, RoomSearch *search);

// Appends it to the array as `gridhall rooms --json` has it, unless it is gone.
bool store_describe_room(StoreConnection *connection, int64_t room, json_t *rooms);
