// Writes what the leaderboards are made of. results.c explains it.
#pragma once

#include "store/store.h"

bool results_add(StoreConnection *writer, int64_t room, const StoredResult *result);
bool results_delete(StoreConnection *writer, int64_t room, int64_t first_round, int64_t last_round);

// For those of the room's results that belong to whoever holds a seat there now.
bool results_set_listed(StoreConnection *writer, int64_t room, bool is_listed);

// STORE_OK if one of the room's listed rounds from `first` to `last` has a place, or has had one.
StoreStatus results_find_placed(StoreConnection *connection, int64_t room, int64_t first, int64_t last);
