// Reads the leaderboards, within a job's `work`.
#pragma once

#include "store/store.h"

// Of the listed rooms, the best round of each player, and of each room for rounds that have no player. Where
// all play one level, only the first of equal results is an entry, and the others match it. Best first. Only
// what orders them is read, and where they are.
typedef struct {
    StoredResult entries[LEADERBOARD_ENTRIES];
    int count;
} StoredLeaderboard;

bool leaderboard_is_one_level(const LeaderboardName *name);
bool result_is_better(const StoredResult *one, const StoredResult *other);

StoreStatus store_get_leaderboard(StoreConnection *connection, const LeaderboardName *name,
                                  StoredLeaderboard *board);

// Reads the rest of one of its entries. The caller frees the names.
StoreStatus store_get_entry(StoreConnection *connection, StoredResult *result, RoomId *room, char **names);

// How many other players have just that result as their best.
StoreStatus store_count_matches(StoreConnection *connection, const StoredResult *entry, int64_t *count);

StoreStatus store_get_result(StoreConnection *connection, int64_t room, int64_t round, StoredResult *result);

typedef struct {
    int place;     // from 1; 0 for none
    bool is_match; // the entry there is an earlier one
} StoredRank;

// That which a result has, or would have if its room were listed.
StoreStatus store_get_rank(StoreConnection *connection, const StoredResult *result, StoredRank *rank);
