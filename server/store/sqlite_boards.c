// The leaderboards in SQLite.
#include <stdio.h>

#include "store/boards.h"
#include "store/sqlite_connection.h"

static bool has_room(const StoredBoard *board, int64_t room) {
    for (int i = board->count - 1; i >= 0; i--)
        if (board->entries[i].room == room)
            return true;
    return false;
}

// One walk down an index. It is short, because a room keeps only so many rounds.
StoreStatus store_get_board(StoreConnection *connection, const BoardName *name, StoredBoard *board) {
    sqlite3_stmt *query = sqlite_query(connection,
                                       "SELECT room, round, demerit, tie_break, ordinal FROM results "
                                       "WHERE board = ? AND listed ORDER BY demerit, tie_break, ordinal",
                                       SQL_VALUES(SQL_TEXT(name->text)));
    board->count = 0;
    StoreStatus status = STORE_OK;
    while (board->count < LEADERBOARD_ENTRIES && (status = sqlite_next_row(connection, query)) == STORE_OK) {
        int64_t room = sqlite3_column_int64(query, 0);
        if (!has_room(board, room))
            board->entries[board->count++] = (StoredResult){
                .room = room,
                .round = sqlite3_column_int(query, 1),
                .demerit = sqlite3_column_int64(query, 2),
                .tie_break = sqlite3_column_int64(query, 3),
                .ordinal = sqlite3_column_int64(query, 4),
            };
    }
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

StoreStatus store_get_result(StoreConnection *connection, int64_t room, int64_t round, StoredResult *result) {
    sqlite3_stmt *query = sqlite_query(connection,
                                       "SELECT board, score, demerit, tie_break, ordinal, ended_ms "
                                       "FROM results WHERE room = ? AND round = ?",
                                       SQL_VALUES(SQL_INT(room), SQL_INT(round)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status != STORE_OK)
        return status;
    *result = (StoredResult){
        .room = room,
        .round = (int)round,
        .score = sqlite3_column_int64(query, 1),
        .demerit = sqlite3_column_int64(query, 2),
        .tie_break = sqlite3_column_int64(query, 3),
        .ordinal = sqlite3_column_int64(query, 4),
        .ended_ms = sqlite3_column_int64(query, 5),
    };
    snprintf(result->board.text, sizeof result->board.text, "%s", sqlite_column_text(query, 0));
    return STORE_OK;
}

static bool is_better(const StoredResult *one, const StoredResult *other) {
    if (one->demerit != other->demerit)
        return one->demerit < other->demerit;
    return one->tie_break != other->tie_break ? one->tie_break < other->tie_break
                                              : one->ordinal < other->ordinal;
}

StoreStatus store_get_rank(StoreConnection *connection, const StoredResult *result, int *rank) {
    *rank = 0;
    sqlite3_stmt *better_in_room = sqlite_query(
        connection,
        "SELECT 1 FROM results WHERE room = ? AND board = ? AND (demerit, tie_break, ordinal) < (?, ?, ?)",
        SQL_VALUES(SQL_INT(result->room), SQL_TEXT(result->board.text), SQL_INT(result->demerit),
                   SQL_INT(result->tie_break), SQL_INT(result->ordinal)));
    StoreStatus status = sqlite_next_row(connection, better_in_room);
    if (status != STORE_MISSING)
        return status;
    StoredBoard board;
    status = store_get_board(connection, &result->board, &board);
    int ahead = 0;
    while (ahead < board.count && is_better(&board.entries[ahead], result))
        ahead++;
    *rank = ahead < LEADERBOARD_ENTRIES ? ahead + 1 : 0;
    return status;
}
