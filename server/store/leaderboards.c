#include "store/leaderboards.h"

#include <stdio.h>
#include <string.h>

#include "store/internal.h"

enum { ROWS_A_QUERY = 500 };

// Whether a leaderboard shows only the better of the two.
static bool are_rivals(const StoredResult *one, const StoredResult *other) {
    return memcmp(&one->holder.player, &other->holder.player, sizeof(SecretHash)) == 0 &&
           (one->room == other->room || !secret_is_none(&one->holder.player));
}

static bool has_rival(const StoredResult *entries, int count, const StoredResult *result) {
    for (int i = count - 1; i >= 0; i--)
        if (are_rivals(&entries[i], result))
            return true;
    return false;
}

// Adds the results that follow `last`, and moves it on. STORE_MISSING after the end.
static StoreStatus extend_board(StoreConnection *connection, StoredResult *last, StoredLeaderboard *board) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT room, round, demerit, tie_break, ordinal, player_hash FROM results "
                  "WHERE board = ? AND listed = 1 AND (demerit, tie_break, ordinal) > (?, ?, ?) "
                  "ORDER BY demerit, tie_break, ordinal LIMIT ?",
                  SQL_VALUES(SQL_TEXT(last->board.text), SQL_INT(last->sort_key), SQL_INT(last->tie_break),
                             SQL_INT(last->ordinal), SQL_INT(ROWS_A_QUERY)));
    for (int row = 0; row < ROWS_A_QUERY && board->count < LEADERBOARD_ENTRIES; row++) {
        StoreStatus status = sql_next_row(query);
        if (status != STORE_OK)
            return status;
        last->room = sql_int(query, 0);
        last->round = (int)sql_int(query, 1);
        last->sort_key = sql_int(query, 2);
        last->tie_break = sql_int(query, 3);
        last->ordinal = sql_int(query, 4);
        sql_hash(query, 5, &last->holder.player);
        if (!has_rival(board->entries, board->count, last))
            board->entries[board->count++] = *last;
    }
    return STORE_OK;
}

// A walk down an index. It passes only the lesser rounds of the hundred that it finds.
StoreStatus store_get_leaderboard(StoreConnection *connection, const LeaderboardName *name,
                                  StoredLeaderboard *board) {
    StoredResult last = {.board = *name, .sort_key = INT64_MIN};
    StoreStatus status = STORE_OK;
    for (board->count = 0; status == STORE_OK && board->count < LEADERBOARD_ENTRIES;)
        status = extend_board(connection, &last, board);
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

StoreStatus store_get_entry(StoreConnection *connection, StoredResult *result, RoomId *room, char **names) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT score, ended_ms, id, names FROM results, rooms, rounds WHERE ordinal = ? "
                  "AND serial = results.room AND rounds.room = results.room AND number = round",
                  SQL_VALUES(SQL_INT(result->ordinal)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    result->score = sql_int(query, 0);
    result->ended_ms = sql_int(query, 1);
    *room = sql_room_id(query, 2);
    *names = sql_text_copy(query, 3);
    return STORE_OK;
}

StoreStatus store_get_result(StoreConnection *connection, int64_t room, int64_t round, StoredResult *result) {
    SqlQuery *query = sql_query(connection,
                                "SELECT board, score, demerit, tie_break, ordinal, ended_ms, player_hash "
                                "FROM results WHERE room = ? AND round = ?",
                                SQL_VALUES(SQL_INT(room), SQL_INT(round)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *result = (StoredResult){
        .room = room,
        .round = (int)round,
        .score = sql_int(query, 1),
        .sort_key = sql_int(query, 2),
        .tie_break = sql_int(query, 3),
        .ordinal = sql_int(query, 4),
        .ended_ms = sql_int(query, 5),
    };
    sql_hash(query, 6, &result->holder.player);
    snprintf(result->board.text, sizeof result->board.text, "%s", sql_text(query, 0));
    return STORE_OK;
}

static bool is_better(const StoredResult *one, const StoredResult *other) {
    if (one->sort_key != other->sort_key)
        return one->sort_key < other->sort_key;
    return one->tie_break != other->tie_break ? one->tie_break < other->tie_break
                                              : one->ordinal < other->ordinal;
}

StoreStatus store_get_rank(StoreConnection *connection, const StoredResult *result, int *rank) {
    *rank = 0;
    SqlQuery *better_in_room =
        sql_query(connection,
                  "SELECT 1 FROM results WHERE room = ? AND board = ? "
                  "AND (demerit, tie_break, ordinal) < (?, ?, ?) AND (player_hash = ?6 OR "
                  "coalesce(player_hash, ?6) IS NULL)",
                  SQL_VALUES(SQL_INT(result->room), SQL_TEXT(result->board.text), SQL_INT(result->sort_key),
                             SQL_INT(result->tie_break), SQL_INT(result->ordinal),
                             sql_hash_or_null(&result->holder.player)));
    StoreStatus status = sql_next_row(better_in_room);
    if (status != STORE_MISSING)
        return status;
    StoredLeaderboard board;
    status = store_get_leaderboard(connection, &result->board, &board);
    int ahead = 0;
    while (ahead < board.count && is_better(&board.entries[ahead], result))
        ahead++;
    *rank = ahead < LEADERBOARD_ENTRIES && !has_rival(board.entries, ahead, result) ? ahead + 1 : 0;
    return status;
}
