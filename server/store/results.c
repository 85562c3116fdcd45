// A result has a copy of its room's `listed`, so that a leaderboard's index holds only what it shows. It is
// its player's, and a later holder of the seat cannot change it.
//
// A result is **beaten** if its player, or without one its key, has a better one listed. That keeps it out of
// the index, so that many rounds of one player slow nobody. Only one that is beaten may be flagged, but one
// that is not flagged may be beaten, as after `absorb`: the reader passes over those.
//
// A round that has had a place is kept for good. A leaderboard's entries are marked just before anything can
// push one of them off, so an entry is either marked or still there.
#include "store/results.h"

#include <stdio.h>

#include "store/internal.h"
#include "store/leaderboards.h"

// With a newcomer, only if that is good enough to push one off.
static bool mark_entries(StoreConnection *writer, const LeaderboardName *name, const StoredResult *newcomer) {
    StoredLeaderboard board;
    if (store_get_leaderboard(writer, name, &board) != STORE_OK)
        return false;
    int unmoved = 0;
    while (newcomer && unmoved < board.count && result_is_better(&board.entries[unmoved], newcomer))
        unmoved++;
    for (int i = unmoved; i < board.count; i++)
        if (!sql_run(writer, "UPDATE results SET had_place = 1 WHERE ordinal = ? AND had_place = 0",
                     SQL_VALUES(SQL_INT(board.entries[i].ordinal))))
            return false;
    return true;
}

#define ORDER_OF(row) "(" row ".demerit, " row ".tie_break, " row ".ordinal)"

// Whether `other` is a listed result of the same board and owner as `results`. The `||` keeps a search among
// one room's rounds off the board's index.
#define SAME_PLAYERS                                                                                         \
    "other.listed = 1 AND other.player_hash = results.player_hash AND other.board = results.board"
#define SAME_KEYS                                                                                            \
    "other.listed = 1 AND other.room = results.room AND other.key_hash = results.key_hash "                  \
    "AND other.player_hash IS NULL AND results.player_hash IS NULL AND other.board || '' = results.board"

#define FLAG_BEATEN(which, same)                                                                             \
    "UPDATE results SET is_beaten = 1 WHERE listed = 1 AND is_beaten = 0 AND " which " AND EXISTS ("         \
    "SELECT 1 FROM results AS other WHERE other.is_beaten = 0 AND " same                                     \
    " AND " ORDER_OF("other") " < " ORDER_OF("results") ")"

static bool flag_beaten(StoreConnection *writer, int64_t room) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room));
    return sql_run(writer, FLAG_BEATEN("room = ?", SAME_KEYS), values) &&
           sql_run(
               writer,
               FLAG_BEATEN("player_hash IN (SELECT player_hash FROM results WHERE room = ?)", SAME_PLAYERS),
               values);
}

#define RAISE_NEXT(same)                                                                                     \
    "UPDATE results SET is_beaten = 0 WHERE ordinal IN (SELECT (SELECT ordinal FROM results AS other "       \
    "WHERE other.is_beaten = 1 AND " same " AND NOT (other.room = ?1 AND other.round BETWEEN ?2 AND ?3) "    \
    "ORDER BY demerit, tie_break, ordinal LIMIT 1) "                                                         \
    "FROM results WHERE room = ?1 AND round BETWEEN ?2 AND ?3 AND listed = 1 AND is_beaten = 0)"

// Before those rounds go: their owners' next best come back.
static bool raise_next(StoreConnection *writer, const SqlValue *rounds) {
    return sql_run(writer, RAISE_NEXT(SAME_KEYS), rounds) &&
           sql_run(writer, RAISE_NEXT(SAME_PLAYERS), rounds);
}

bool results_add(StoreConnection *writer, int64_t room, const StoredResult *result) {
    StoredResult newest = *result;
    newest.ordinal = INT64_MAX;
    return mark_entries(writer, &result->board, &newest) &&
           sql_run(writer,
                   "INSERT INTO results (room, listed, round, board, score, demerit, tie_break, ended_ms, "
                   "key_hash, player_hash) SELECT serial, listed, ?, ?, ?, ?, ?, ?, ?7, "
                   "(SELECT player_hash FROM ties WHERE room = serial AND key_hash = ?7) "
                   "FROM rooms WHERE serial = ?",
                   SQL_VALUES(SQL_INT(result->round), SQL_TEXT(result->board.text), SQL_INT(result->score),
                              SQL_INT(result->sort_key), SQL_INT(result->tie_break),
                              SQL_INT(result->ended_ms), sql_hash_or_null(&result->holder.key),
                              SQL_INT(room))) &&
           flag_beaten(writer, room);
}

bool results_delete(StoreConnection *writer, int64_t room, int64_t first_round, int64_t last_round) {
    const SqlValue *rounds = SQL_VALUES(SQL_INT(room), SQL_INT(first_round), SQL_INT(last_round));
    return raise_next(writer, rounds) &&
           sql_run(writer, "DELETE FROM results WHERE room = ? AND round BETWEEN ? AND ?", rounds);
}

#define OF_HOLDERS_TO_CHANGE                                                                                 \
    "room = ?1 AND listed <> ?2 AND (key_hash IN (SELECT key_hash FROM seats WHERE room = ?1) "              \
    "OR player_hash IN (SELECT player_hash FROM ties WHERE room = ?1 AND seats <> 0))"

bool results_set_listed(StoreConnection *writer, int64_t room, bool is_listed) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_INT(is_listed));
    SqlQuery *boards =
        sql_query(writer, "SELECT DISTINCT board FROM results WHERE " OF_HOLDERS_TO_CHANGE, values);
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(boards)) == STORE_OK) {
        LeaderboardName name;
        snprintf(name.text, sizeof name.text, "%s", sql_text(boards, 0));
        if (!mark_entries(writer, &name, NULL))
            return false;
    }
    return status == STORE_MISSING &&
           raise_next(writer, SQL_VALUES(SQL_INT(room), SQL_INT(1), SQL_INT(INT64_MAX))) &&
           sql_run(writer, "UPDATE results SET listed = ?2, is_beaten = 0 WHERE " OF_HOLDERS_TO_CHANGE,
                   values) &&
           flag_beaten(writer, room);
}

StoreStatus results_find_placed(StoreConnection *connection, int64_t room, int64_t first, int64_t last) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT round, had_place FROM results WHERE room = ? AND round BETWEEN ? AND ? "
                  "AND listed = 1 AND had_place >= is_beaten ORDER BY had_place DESC",
                  SQL_VALUES(SQL_INT(room), SQL_INT(first), SQL_INT(last)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK && !sql_int(query, 1)) {
        StoredResult result;
        StoredRank rank;
        if (store_get_result(connection, room, sql_int(query, 0), &result) != STORE_OK ||
            store_get_rank(connection, &result, &rank) != STORE_OK)
            return STORE_FAILED;
        if (rank.place && !rank.is_match)
            break;
    }
    return status;
}
