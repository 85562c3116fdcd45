#include "store/matching.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "store/internal.h"

StoreStatus store_get_match(StoreConnection *connection, const SecretHash *key, StoredMatch *match) {
    SqlQuery *query =
        sql_query(connection, "SELECT id, round FROM matches JOIN rooms ON serial = room WHERE key_hash = ?",
                  SQL_VALUES(SQL_HASH(key)));
    StoreStatus status = sql_next_row(query);
    if (status == STORE_OK)
        *match = (StoredMatch){.key = *key, .room = sql_room_id(query, 0), .round = (int)sql_int(query, 1)};
    return status;
}

bool store_set_match(StoreConnection *connection, int64_t room, const StoredMatch *match) {
    const SqlValue *values =
        SQL_VALUES(SQL_HASH(&match->key), SQL_INT(room), SQL_TEXT(match->seat), SQL_INT(match->round));
    return sql_run(connection, "DELETE FROM matches WHERE key_hash = ? OR (room = ? AND seat = ?)", values) &&
           sql_run(connection, "INSERT INTO matches (key_hash, room, seat, round) VALUES (?, ?, ?, ?)",
                   values);
}

bool store_get_reservations(StoreConnection *connection, int64_t room, const char *const *seats, int count,
                            StoredReservation *reservations) {
    memset(reservations, 0, (size_t)count * sizeof *reservations);
    SqlQuery *query = sql_query(
        connection,
        "SELECT seat, key_hash, name IS NOT NULL, name, is_withdrawn FROM reservations WHERE room = ?",
        SQL_VALUES(SQL_INT(room)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK)
        for (int seat = 0; seat < count; seat++) {
            if (strcmp(seats[seat], sql_text(query, 0)) != 0)
                continue;
            StoredReservation *reservation = &reservations[seat];
            reservation->kind = sql_int(query, 4) ? RESERVATION_WITHDRAWN : RESERVATION_MADE;
            sql_hash(query, 1, &reservation->key);
            reservation->has_name = sql_int(query, 2);
            snprintf(reservation->name, sizeof reservation->name, "%s", sql_text(query, 3));
        }
    return status == STORE_MISSING;
}

bool store_reserve(StoreConnection *connection, int64_t room, const char *seat,
                   const StoredReservation *reservation) {
    return sql_run(
        connection,
        "INSERT INTO reservations (room, seat, key_hash, name, is_withdrawn) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (room, seat) DO UPDATE SET key_hash = ?3, name = ?4, is_withdrawn = ?5",
        SQL_VALUES(SQL_INT(room), SQL_TEXT(seat), SQL_HASH(&reservation->key),
                   SQL_TEXT(reservation->has_name ? reservation->name : NULL),
                   SQL_INT(reservation->kind == RESERVATION_WITHDRAWN)));
}

StoreStatus matching_find_reservation(StoreConnection *connection, int64_t room, const char *seat) {
    return sql_find(connection, "SELECT 1 FROM reservations WHERE room = ? AND seat = ? AND is_withdrawn = 0",
                    SQL_VALUES(SQL_INT(room), SQL_TEXT(seat)));
}

// A new name or a withdrawal that the owner has yet to see stays.
bool matching_settle_seat(StoreConnection *connection, int64_t room, const char *name, const StoredSeat *seat,
                          bool is_taken) {
    const SqlValue *values =
        SQL_VALUES(SQL_INT(room), SQL_TEXT(name), SQL_HASH(&seat->holder.key), SQL_TEXT(seat->name));
    if (seat->held && !is_taken)
        return sql_run(connection,
                       "DELETE FROM reservations WHERE room = ? AND seat = ? "
                       "AND (key_hash <> ? OR (coalesce(name, ?4) = ?4 AND is_withdrawn = 0))",
                       values);
    return sql_run(connection, "DELETE FROM reservations WHERE room = ? AND seat = ?", values) &&
           sql_run(connection, "DELETE FROM matches WHERE room = ? AND seat = ?", values);
}

// Tells this server's seekers from those that an earlier run, or another node, has left behind.
static int64_t server_mark(const StoreConnection *connection) {
    static int64_t run; // the writer's thread alone comes here
    if (run == 0)
        run = (int64_t)randombytes_random() + 1;
    return connection->is_shared ? connection->lease : run;
}

// A wait that ends in more than a day comes of a wrong date.
#define PRUNE "DELETE FROM seekers WHERE until_ms <= ? OR (online_at IS NULL AND until_ms > ?) OR online_at "

bool store_prune_seekers(StoreConnection *connection, int64_t date) {
    return sql_run(connection,
                   connection->is_shared ? PRUNE "NOT IN (SELECT lease FROM nodes)" : PRUNE "<> ?",
                   SQL_VALUES(SQL_INT(date), SQL_INT(date + DAY_MS), SQL_INT(server_mark(connection))));
}

StoreStatus store_get_next_seeker(StoreConnection *connection, const char *pool, int64_t after,
                                  RoomRef *room) {
    SqlQuery *query = sql_query(connection,
                                "SELECT serial, id FROM seekers CROSS JOIN rooms "
                                "WHERE serial = room AND pool = ? AND room > ? ORDER BY room LIMIT 1",
                                SQL_VALUES(SQL_TEXT(pool), SQL_INT(after)));
    StoreStatus status = sql_next_row(query);
    if (status == STORE_OK)
        *room = (RoomRef){sql_int(query, 0), sql_room_id(query, 1)};
    return status;
}

bool store_extend_seeker(StoreConnection *connection, int64_t room, const char *pool, int64_t until) {
    return sql_run(connection,
                   "INSERT INTO seekers (room, pool, until_ms) VALUES (?, ?, ?) "
                   "ON CONFLICT (room) DO UPDATE SET until_ms = ?3 WHERE seekers.until_ms < ?3",
                   SQL_VALUES(SQL_INT(room), SQL_TEXT(pool), SQL_INT(until)));
}

bool store_set_seeker(StoreConnection *connection, int64_t room, const StoredSeeker *seeker) {
    if (!seeker->pool)
        return sql_run(connection, "DELETE FROM seekers WHERE room = ?", SQL_VALUES(SQL_INT(room)));
    int64_t online_at = seeker->until == NEVER ? server_mark(connection) : -1;
    return sql_run(connection,
                   "INSERT INTO seekers (room, pool, until_ms, online_at) VALUES (?, ?, ?, ?) "
                   "ON CONFLICT (room) DO UPDATE SET until_ms = ?3, online_at = ?4",
                   SQL_VALUES(SQL_INT(room), SQL_TEXT(seeker->pool), SQL_INT(seeker->until),
                              SQL_INT_OR_NULL(online_at)));
}
