// Removes rooms and rounds from SQLite.
#include "store/boards.h"
#include "store/sqlite_connection.h"
#include "store/upkeep.h"

enum { PURGE_SLICE_ROWS = 5000 };

static StoreStatus add_to_batch(StoreConnection *connection, sqlite3_stmt *query, RoomBatch *batch) {
    StoreStatus status = STORE_OK;
    while (batch->count < UPKEEP_BATCH && (status = sqlite_next_row(connection, query)) == STORE_OK)
        batch->rooms[batch->count++] = (RoomName){sqlite3_column_int64(query, 0), sqlite_column_id(query, 1)};
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

StoreStatus store_get_removals(StoreConnection *connection, RoomBatch *batch) {
    batch->count = 0;
    return add_to_batch(connection, sqlite_query(connection, "SELECT room, id FROM removals", NULL), batch);
}

StoreStatus store_get_old_rooms(StoreConnection *connection, RoomAges cutoff, RoomBatch *batch) {
    batch->count = 0;
    sqlite3_stmt *query = sqlite_query(
        connection,
        "SELECT serial, id FROM rooms WHERE is_played = 0 AND active_ms <= max(?1, ?2) UNION ALL "
        "SELECT serial, id FROM rooms WHERE is_played = 1 AND active_ms <= ?2",
        SQL_VALUES(SQL_INT(cutoff.unplayed), SQL_INT(cutoff.played)));
    return add_to_batch(connection, query, batch);
}

StoreStatus store_get_oldest(StoreConnection *connection, int64_t now, RoomAges *oldest) {
    sqlite3_stmt *query =
        sqlite_query(connection,
                     "SELECT coalesce((SELECT min(active_ms) FROM rooms WHERE is_played = 0), ?1), "
                     "coalesce((SELECT min(active_ms) FROM rooms WHERE is_played = 1), ?1)",
                     SQL_VALUES(SQL_INT(now)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status == STORE_OK)
        *oldest = (RoomAges){sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1)};
    return status;
}

// STORE_OK if one of the room's rounds from `first` to `last` is on a leaderboard.
static StoreStatus find_on_board(StoreConnection *connection, int64_t room, int64_t first, int64_t last) {
    sqlite3_stmt *query = sqlite_query(
        connection, "SELECT round FROM results WHERE room = ? AND round BETWEEN ? AND ? AND listed",
        SQL_VALUES(SQL_INT(room), SQL_INT(first), SQL_INT(last)));
    StoreStatus status = STORE_OK;
    for (int rank = 0; rank == 0 && (status = sqlite_next_row(connection, query)) == STORE_OK;) {
        StoredResult result;
        if (store_get_result(connection, room, sqlite3_column_int64(query, 0), &result) != STORE_OK ||
            store_get_rank(connection, &result, &rank) != STORE_OK)
            return STORE_FAILED;
    }
    return status;
}

static bool delete_round(StoreConnection *connection, int64_t room, int64_t number) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_INT(number));
    return sqlite_run(connection,
                      "DELETE FROM log WHERE room = ?1 "
                      "AND place >= (SELECT first_place FROM rounds WHERE room = ?1 AND number = ?2) "
                      "AND place < (SELECT first_place FROM rounds WHERE room = ?1 AND number > ?2 "
                      "             ORDER BY number LIMIT 1)",
                      values) &&
           sqlite_run(connection, "DELETE FROM results WHERE room = ? AND round = ?", values) &&
           sqlite_run(connection, "DELETE FROM rounds WHERE room = ? AND number = ?", values);
}

bool sqlite_trim_rounds(StoreConnection *connection, int64_t room, int64_t last) {
    for (int64_t number = 0; number < last;) {
        sqlite3_stmt *query = sqlite_query(
            connection,
            "SELECT number FROM rounds WHERE room = ? AND number > ? AND number <= ? ORDER BY number",
            SQL_VALUES(SQL_INT(room), SQL_INT(number), SQL_INT(last)));
        StoreStatus status = sqlite_next_row(connection, query);
        if (status != STORE_OK)
            return status == STORE_MISSING;
        number = sqlite3_column_int64(query, 0);
        status = find_on_board(connection, room, number, number);
        if (status == STORE_FAILED || (status == STORE_MISSING && !delete_round(connection, room, number)))
            return false;
    }
    return true;
}

// What points to a room from outside, so that a leaderboard or a match never names one that is gone.
static bool delete_references(StoreConnection *connection, int64_t room) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room));
    return sqlite_run(connection, "DELETE FROM results WHERE room = ?", values) &&
           sqlite_run(connection, "DELETE FROM matches WHERE room = ?", values);
}

bool sqlite_strike_room(StoreConnection *connection, int64_t room) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room));
    return sqlite_run(connection, "INSERT INTO removals SELECT serial, id FROM rooms WHERE serial = ?",
                      values) &&
           sqlite_run(connection, "DELETE FROM rooms WHERE serial = ?", values) &&
           delete_references(connection, room);
}

// A move does not touch the room's row, so `active_ms` is brought up to date only here.
bool store_expire_room(StoreConnection *connection, int64_t room, RoomAges cutoff, int64_t now,
                       bool is_in_use, bool *is_struck) {
    *is_struck = false;
    sqlite3_stmt *query = sqlite_query(
        connection,
        "SELECT number > 1 OR ms IS NOT NULL, started_ms + coalesce(ms, 0) FROM ("
        "  SELECT number, started_ms, (SELECT ms FROM log WHERE room = ?1 AND place >= first_place "
        "                              ORDER BY place DESC LIMIT 1) AS ms "
        "  FROM rounds WHERE room = ?1 ORDER BY number DESC LIMIT 1)",
        SQL_VALUES(SQL_INT(room)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status == STORE_FAILED)
        return false;
    bool is_played = status == STORE_OK && sqlite3_column_int(query, 0);
    int64_t active_ms = status == STORE_OK ? sqlite3_column_int64(query, 1) : 0;
    if (active_ms <= (is_played ? cutoff.played : cutoff.unplayed)) {
        status = is_in_use ? STORE_OK : find_on_board(connection, room, 1, INT64_MAX);
        *is_struck = status == STORE_MISSING;
        if (status != STORE_OK)
            return *is_struck && sqlite_strike_room(connection, room);
        active_ms = now;
    } else if (active_ms <= cutoff.played)
        active_ms = now; // unplayed rooms are kept the longer
    return sqlite_run(connection, "UPDATE rooms SET is_played = ?, active_ms = ? WHERE serial = ?",
                      SQL_VALUES(SQL_INT(is_played), SQL_INT(active_ms), SQL_INT(room)));
}

// Gives the pages that are free back to the file system, some at a time.
static bool release_pages(StoreConnection *connection) {
    return sqlite3_exec(connection->db, "PRAGMA incremental_vacuum(256)", NULL, NULL, NULL) == SQLITE_OK ||
           sqlite_note_error(connection);
}

bool store_purge_room(StoreConnection *connection, int64_t room, bool *is_empty) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_INT(PURGE_SLICE_ROWS));
    if (!sqlite_run(connection,
                    "DELETE FROM log WHERE rowid IN (SELECT rowid FROM log WHERE room = ? LIMIT ?)", values))
        return false;
    *is_empty = sqlite3_changes(connection->db) < PURGE_SLICE_ROWS;
    return sqlite_run(connection, "DELETE FROM rounds WHERE room = ?", values) &&
           sqlite_run(connection, "DELETE FROM seats WHERE room = ?", values) &&
           delete_references(connection, room) && release_pages(connection);
}

bool store_forget_removal(StoreConnection *connection, int64_t room) {
    return sqlite_run(connection, "DELETE FROM removals WHERE room = ?", SQL_VALUES(SQL_INT(room)));
}
