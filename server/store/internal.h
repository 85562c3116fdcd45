// What the files of store/ share, above the two drivers.
#pragma once

#include "store/sql.h"

typedef STAILQ_HEAD(StoreJobs, StoreJob) StoreJobs;

// read.c
StoreStatus read_in_transaction(StoreConnection *reader, StoreRead *read);

// From rows of a serial and an id.
StoreStatus read_room_batch(SqlQuery *query, RoomBatch *batch);

// write.c
// One transaction for all the StoreWrites. With none, it still writes and syncs. A write's own
// `status` says if it was passed over for a conflict, or if it made the transaction fail.
StoreStatus write_in_transaction(StoreConnection *writer, StoreJobs *writes);

// The same for one write.
StoreStatus write_alone(StoreConnection *writer, StoreWrite *write);

// upkeep.c
// Removes the rounds up to `last` that are on no leaderboard.
bool upkeep_trim_rounds(StoreConnection *connection, int64_t room, int64_t last);
bool upkeep_strike_room(StoreConnection *connection, int64_t room);

// matching.c
StoreStatus matching_find_reservation(StoreConnection *connection, int64_t room, const char *seat);

// For a seat that its room's owner has stored: deletes what that has outdated.
bool matching_settle_seat(StoreConnection *connection, int64_t room, const char *name, const StoredSeat *seat,
                          bool is_taken);

// people.c
bool people_note_leaving(StoreConnection *connection, int64_t room, const StoredSeating *seating);
bool people_set_rest(StoreConnection *connection, int64_t room, const StoredRest *rest);
bool people_add_ban(StoreConnection *connection, int64_t room, const Credentials *ban);
bool people_succeed(StoreConnection *connection, int64_t room, int64_t previous);

// cluster.c
// Until the transaction ends.
bool cluster_lock_matches(StoreConnection *writer, StoreMatchOrder order);

// STORE_OK if another node has the room.
StoreStatus cluster_find_claim(StoreConnection *connection, int64_t room);

// Keeps the room from being claimed until the transaction ends.
bool cluster_lock_room(StoreConnection *writer, int64_t room);
