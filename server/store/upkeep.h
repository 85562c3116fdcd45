// Removing rooms, within a job's `work`.
//
// A room goes in two steps. It is first struck out, after which nobody can find it, and stands in
// the list of removals. Its rounds are then purged in slices, which keeps each commit short.
#pragma once

#include "store/store.h"

// A date for rooms that were never played, and one for the others.
typedef struct {
    int64_t unplayed;
    int64_t played;
} RoomAges;

// Without those that another node still has in memory.
StoreStatus store_get_removals(StoreConnection *connection, RoomBatch *batch);

// Rooms that may not have been active after `cutoff`. One that seems unplayed may have been played.
StoreStatus store_get_old_rooms(StoreConnection *connection, RoomAges cutoff, RoomBatch *batch);

// No room was last active before these dates; `now` where there is no room.
StoreStatus store_get_oldest(StoreConnection *connection, int64_t now, RoomAges *oldest);

// The date that hall/calendar.h has reached.
StoreStatus store_get_trusted_date(StoreConnection *connection, int64_t *date);
bool store_set_trusted_date(StoreConnection *connection, int64_t date);

typedef struct {
    int64_t date;
    RoomAges cutoff;
    bool (*has_game)(const char *game);
    bool (*has_level)(const char *game, const char *options);
} Expiry;

// Strikes out an old room if it is as old as it seemed, is of a game that is here, is not in use, is on no
// leaderboard and has no successor. One with an invite, a held seat, a predecessor or a level of its own is
// kept as long as one that was played. Otherwise notes how long it need not be looked at.
bool store_expire_room(StoreConnection *connection, int64_t room, const Expiry *expiry, bool is_in_use,
                       bool *is_struck);

// Takes a slice off what a struck-out room has left.
bool store_purge_room(StoreConnection *connection, int64_t room, bool *is_empty);

// Once it is empty, and no server has it in memory.
bool store_forget_removal(StoreConnection *connection, int64_t room);
