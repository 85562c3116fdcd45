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

bool leaderboard_is_one_level(const LeaderboardName *name) {
    return name->text[strlen(name->text) - 1] != '/';
}

// Whether the result only counts as a match of the last of those entries.
static bool matches_last(const StoredResult *entries, int count, const StoredResult *result) {
    return count > 0 && entries[count - 1].sort_key == result->sort_key &&
           entries[count - 1].tie_break == result->tie_break && leaderboard_is_one_level(&result->board);
}

// Adds the results that follow `last`, and moves it on. STORE_MISSING after the end.
static StoreStatus extend_board(StoreConnection *connection, StoredResult *last, StoredLeaderboard *board) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT room, round, demerit, tie_break, ordinal, player_hash FROM results "
                  "WHERE board = ? AND listed = 1 AND is_beaten = 0 "
                  "AND (demerit, tie_break, ordinal) > (?, ?, ?) "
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
        if (!matches_last(board->entries, board->count, last) &&
            !has_rival(board->entries, board->count, last))
            board->entries[board->count++] = *last;
    }
    if (matches_last(board->entries, board->count, last)) {
        last->tie_break++;
        last->ordinal = 0;
    }
    return STORE_OK;
}

// A walk down an index. It leaps over a long run of matches.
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

StoreStatus store_count_matches(StoreConnection *connection, const StoredResult *entry, int64_t *count) {
    SqlQuery *query = sql_query(
        connection,
        "SELECT count(*) FROM results WHERE board = ? AND demerit = ? AND tie_break = ? "
        "AND listed = 1 AND is_beaten = 0",
        SQL_VALUES(SQL_TEXT(entry->board.text), SQL_INT(entry->sort_key), SQL_INT(entry->tie_break)));
    StoreStatus status = sql_next_row(query);
    *count = status == STORE_OK && sql_int(query, 0) > 0 ? sql_int(query, 0) - 1 : 0;
    return status;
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

bool result_is_better(const StoredResult *one, const StoredResult *other) {
    if (one->sort_key != other->sort_key)
        return one->sort_key < other->sort_key;
    return one->tie_break != other->tie_break ? one->tie_break < other->tie_break
                                              : one->ordinal < other->ordinal;
}

#define IS_BETTER "(demerit, tie_break, ordinal) < (?3, ?4, ?5)"

// STORE_OK if its owner has a better one that is listed, or would be listed with it.
static StoreStatus find_better(StoreConnection *connection, const StoredResult *result) {
    return sql_find(connection,
                    "SELECT 1 FROM results WHERE room = ?1 AND board || '' = ?2 AND " IS_BETTER
                    " AND (player_hash = ?6 OR coalesce(player_hash, ?6) IS NULL) "
                    "AND listed >= (SELECT listed FROM results WHERE ordinal = ?5) "
                    "UNION ALL SELECT 1 FROM results WHERE player_hash = ?6 AND listed = 1 AND is_beaten = 0 "
                    "AND board = ?2 AND " IS_BETTER,
                    SQL_VALUES(SQL_INT(result->room), SQL_TEXT(result->board.text), SQL_INT(result->sort_key),
                               SQL_INT(result->tie_break), SQL_INT(result->ordinal),
                               sql_hash_or_null(&result->holder.player)));
}

StoreStatus store_get_rank(StoreConnection *connection, const StoredResult *result, StoredRank *rank) {
    *rank = (StoredRank){0};
    StoredLeaderboard board;
    if (store_get_leaderboard(connection, &result->board, &board) != STORE_OK)
        return STORE_FAILED;
    int ahead = 0;
    while (ahead < board.count && result_is_better(&board.entries[ahead], result))
        ahead++;
    bool is_entry = ahead < board.count && board.entries[ahead].ordinal == result->ordinal;
    bool is_match = matches_last(board.entries, ahead, result);
    if (ahead - is_match == LEADERBOARD_ENTRIES || has_rival(board.entries, ahead, result))
        return STORE_OK;
    StoreStatus better = is_entry ? STORE_MISSING : find_better(connection, result);
    if (better == STORE_MISSING)
        *rank = (StoredRank){ahead - is_match + 1, is_match};
    return better == STORE_FAILED ? STORE_FAILED : STORE_OK;
}
