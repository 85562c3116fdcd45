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
// These queries of the room ?1 begin with a key and a player, which may be NULL.
// Then a seat, a name and the first round, for each seat that is held or reserved.
#define HOLDERS_OF_ROOM                                                                                      \
    "SELECT key_hash, player_hash, seat, name, first_round FROM seats LEFT JOIN ties USING (room, "          \
    "key_hash) "                                                                                             \
    "WHERE room = ?1 UNION ALL SELECT key_hash, player_hash, seat, name, 2147483647 "                        \
    "FROM reservations LEFT JOIN ties USING (room, key_hash) WHERE room = ?1 AND is_withdrawn = 0"

// Then a round's names, the seats that somebody gave up after it, and its number.
#define LEAVERS_OF_ROOM                                                                                      \
    "SELECT key_hash, player_hash, names, left_seats, number FROM ties JOIN rounds USING (room) "            \
    "WHERE room = ?1 AND number = left_round"

// The same for each round, with the seats that are not the bot's, and whether it has a result. The key is
// that one's.
#define ROUNDS_OF_ROOM                                                                                       \
    "SELECT key_hash, player_hash, names, coalesce(people, -1), number, ordinal IS NOT NULL FROM rounds "    \
    "LEFT JOIN results ON results.room = ?1 AND round = number WHERE rounds.room = ?1 ORDER BY number DESC"

Credentials people_read_credentials(SqlQuery *query);

// A round's names, of those seats that have their bit in `seats`, as an object that the caller releases.
json_t *people_read_names(SqlQuery *query, int column, int64_t seats);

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
