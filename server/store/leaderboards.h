// Reads the leaderboards, within a job's `work`.
#pragma once

#include "store/store.h"

// Of the listed rooms, the best round of each player, and of each room for rounds that have no player. Best
// first. Only what orders them is read, and where they are.
typedef struct {
    StoredResult entries[LEADERBOARD_ENTRIES];
    int count;
} StoredLeaderboard;

StoreStatus store_get_leaderboard(StoreConnection *connection, const LeaderboardName *name,
                                  StoredLeaderboard *board);

// Reads the rest of one of its entries. The caller frees the names.
StoreStatus store_get_entry(StoreConnection *connection, StoredResult *result, RoomId *room, char **names);

StoreStatus store_get_result(StoreConnection *connection, int64_t room, int64_t round, StoredResult *result);

// The place, from 1, that a result has or would have if its room were listed; 0 for none.
StoreStatus store_get_rank(StoreConnection *connection, const StoredResult *result, int *rank);
