#include "store/upkeep.h"

#include "store/internal.h"
#include "store/results.h"

enum { PURGE_SLICE_ROWS = 5000 };

StoreStatus store_get_removals(StoreConnection *connection, RoomBatch *batch) {
    RoomBatch all;
    StoreStatus status = read_room_batch(
        sql_query(connection, "SELECT room, id FROM removals LIMIT ?", SQL_VALUES(SQL_INT(ROOM_BATCH_SIZE))),
        &all);
    batch->count = 0;
    for (int i = 0; status != STORE_FAILED && i < all.count; i++)
        if ((status = cluster_find_claim(connection, all.rooms[i].serial)) == STORE_MISSING)
            batch->rooms[batch->count++] = all.rooms[i];
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

StoreStatus store_get_old_rooms(StoreConnection *connection, RoomAges cutoff, RoomBatch *batch) {
    int64_t first_look = cutoff.unplayed > cutoff.played ? cutoff.unplayed : cutoff.played;
    return read_room_batch(
        sql_query(connection,
                  "SELECT serial, id FROM rooms WHERE is_played = 0 AND active_ms <= ? UNION ALL "
                  "SELECT serial, id FROM rooms WHERE is_played = 1 AND active_ms <= ? LIMIT ?",
                  SQL_VALUES(SQL_INT(first_look), SQL_INT(cutoff.played), SQL_INT(ROOM_BATCH_SIZE))),
        batch);
}

StoreStatus store_get_oldest(StoreConnection *connection, int64_t now, RoomAges *oldest) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT coalesce((SELECT min(active_ms) FROM rooms WHERE is_played = 0), ?1), "
                  "coalesce((SELECT min(active_ms) FROM rooms WHERE is_played = 1), ?1)",
                  SQL_VALUES(SQL_INT(now)));
    StoreStatus status = sql_next_row(query);
    if (status == STORE_OK)
        *oldest = (RoomAges){sql_int(query, 0), sql_int(query, 1)};
    return status;
}

StoreStatus store_get_trusted_date(StoreConnection *connection, int64_t *date) {
    SqlQuery *query = sql_query(connection, "SELECT trusted_ms FROM calendar", NULL);
    if (sql_next_row(query) != STORE_OK)
        return STORE_FAILED;
    *date = sql_int(query, 0);
    return STORE_OK;
}

bool store_set_trusted_date(StoreConnection *connection, int64_t date) {
    return sql_run(connection, "UPDATE calendar SET trusted_ms = ?", SQL_VALUES(SQL_INT(date)));
}

// It is never the newest.
static bool delete_round(StoreConnection *connection, int64_t room, int64_t number) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_INT(number));
    SqlQuery *query =
        sql_query(connection,
                  "SELECT first_place, (SELECT first_place FROM rounds WHERE room = ?1 AND number > ?2 "
                  "ORDER BY number LIMIT 1) FROM rounds WHERE room = ?1 AND number = ?2",
                  values);
    return sql_next_row(query) == STORE_OK &&
           connection->driver->log->delete_range(connection, room, sql_int(query, 0), sql_int(query, 1)) &&
           results_delete(connection, room, number, number) &&
           sql_run(connection, "DELETE FROM rounds WHERE room = ? AND number = ?", values);
}

bool upkeep_trim_rounds(StoreConnection *connection, int64_t room, int64_t last) {
    for (int64_t number = 0; number < last;) {
        SqlQuery *query = sql_query(
            connection,
            "SELECT number FROM rounds WHERE room = ? AND number > ? AND number <= ? ORDER BY number LIMIT 1",
            SQL_VALUES(SQL_INT(room), SQL_INT(number), SQL_INT(last)));
        StoreStatus status = sql_next_row(query);
        if (status != STORE_OK)
            return status == STORE_MISSING;
        number = sql_int(query, 0);
        status = results_find_placed(connection, room, number, number);
        if (status == STORE_FAILED || (status == STORE_MISSING && !delete_round(connection, room, number)))
            return false;
    }
    return true;
}

// What points to a room from outside, so that a leaderboard, a match or a player's list never names one that
// is gone.
static bool delete_references(StoreConnection *connection, int64_t room) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room));
    return results_delete(connection, room, 1, INT64_MAX) &&
           sql_run(connection, "DELETE FROM matches WHERE room = ?", values) &&
           sql_run(connection, "DELETE FROM reservations WHERE room = ?", values) &&
           sql_run(connection, "DELETE FROM ties WHERE room = ?", values) &&
           sql_run(connection, "DELETE FROM erasures WHERE room = ?", values) &&
           sql_run(connection, "DELETE FROM seekers WHERE room = ?", values);
}

// Its predecessor may have been kept for its sake, and is looked at again.
bool upkeep_strike_room(StoreConnection *connection, int64_t room) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room));
    return sql_run(connection, "INSERT INTO removals SELECT serial, id FROM rooms WHERE serial = ?",
                   values) &&
           sql_run(connection,
                   "UPDATE rooms SET active_ms = created_ms "
                   "WHERE id = (SELECT previous_id FROM rooms WHERE serial = ?)",
                   values) &&
           sql_run(connection, "DELETE FROM rooms WHERE serial = ?", values) &&
           delete_references(connection, room);
}

typedef struct {
    bool is_played;
    bool is_prepared; // it has an invite, a held seat, a predecessor or a level of its own
    bool is_kept;     // it has a successor, or is of a game that nobody can play here now
    int64_t active_ms;
} Activity;

static bool read_activity(StoreConnection *connection, int64_t room, const Expiry *expiry,
                          Activity *activity) {
    SqlQuery *query = sql_query(
        connection,
        "SELECT number > 1 OR ms IS NOT NULL, started_ms + coalesce(ms, 0), "
        "invite_hash IS NOT NULL OR previous_id IS NOT NULL OR EXISTS (SELECT 1 FROM seats WHERE room = ?1), "
        "game, options, EXISTS (SELECT 1 FROM rooms AS later WHERE later.id = rooms.next_id) FROM rooms, ("
        "  SELECT number, started_ms, (SELECT ms FROM last_entries WHERE room = ?1 AND place >= first_place) "
        "AS ms "
        "  FROM rounds WHERE room = ?1 ORDER BY number DESC LIMIT 1) AS newest WHERE serial = ?1",
        SQL_VALUES(SQL_INT(room)));
    StoreStatus status = sql_next_row(query);
    *activity = (Activity){0};
    if (status == STORE_OK)
        *activity = (Activity){
            .is_played = sql_int(query, 0),
            .is_prepared = sql_int(query, 2) || expiry->has_level(sql_text(query, 3), sql_text(query, 4)),
            .active_ms = sql_int(query, 1),
            .is_kept = sql_int(query, 5) || !expiry->has_game(sql_text(query, 3)),
        };
    return status != STORE_FAILED;
}

static bool is_old(const Activity *activity, RoomAges cutoff) {
    if (activity->is_played)
        return activity->active_ms <= cutoff.played;
    return activity->active_ms <= cutoff.unplayed &&
           (!activity->is_prepared || activity->active_ms <= cutoff.played);
}

// A move does not touch the room's row, so `active_ms` is brought up to date only here.
bool store_expire_room(StoreConnection *connection, int64_t room, const Expiry *expiry, bool is_in_use,
                       bool *is_struck) {
    *is_struck = false;
    StoreStatus claim =
        cluster_lock_room(connection, room) ? cluster_find_claim(connection, room) : STORE_FAILED;
    Activity activity;
    if (claim == STORE_FAILED || !read_activity(connection, room, expiry, &activity))
        return false;
    if (is_old(&activity, expiry->cutoff)) {
        StoreStatus status = is_in_use || claim == STORE_OK || activity.is_kept
                                 ? STORE_OK
                                 : results_find_placed(connection, room, 1, INT64_MAX);
        *is_struck = status == STORE_MISSING;
        if (status != STORE_OK)
            return *is_struck && upkeep_strike_room(connection, room);
        activity.active_ms = expiry->date;
    } else if (activity.active_ms <= expiry->cutoff.played)
        activity.active_ms = expiry->date; // unplayed rooms are kept the longer
    return sql_run(connection, "UPDATE rooms SET is_played = ?, active_ms = ? WHERE serial = ?",
                   SQL_VALUES(SQL_INT(activity.is_played || activity.is_prepared),
                              SQL_INT(activity.active_ms), SQL_INT(room)));
}

bool store_purge_room(StoreConnection *connection, int64_t room, bool *is_empty) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_INT(PURGE_SLICE_ROWS));
    SqlQuery *rest =
        sql_query(connection,
                  "SELECT place FROM indexed_log WHERE room = ?1 AND place >= "
                  "(SELECT min(place) FROM indexed_log WHERE room = ?1) + ?2 ORDER BY place LIMIT 1",
                  values);
    StoreStatus status = sql_next_row(rest);
    *is_empty = status == STORE_MISSING;
    return status != STORE_FAILED &&
           connection->driver->log->delete_range(connection, room, 0,
                                                 *is_empty ? INT64_MAX : sql_int(rest, 0)) &&
           sql_run(connection, "DELETE FROM rounds WHERE room = ?", values) &&
           sql_run(connection, "DELETE FROM seats WHERE room = ?", values) &&
           sql_run(connection, "DELETE FROM bans WHERE room = ?", values) &&
           delete_references(connection, room) && connection->driver->release_space(connection);
}

bool store_forget_removal(StoreConnection *connection, int64_t room) {
    return sql_run(connection, "DELETE FROM removals WHERE room = ?", SQL_VALUES(SQL_INT(room)));
}
