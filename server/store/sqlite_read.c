// Reads records from SQLite.
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "store/sqlite_connection.h"

static char *column_copy(sqlite3_stmt *query, int column) {
    return memory_checked(strdup(sqlite_column_text(query, column)));
}

// False for NULL. A damaged hash stays all zeroes, which no secret matches.
static bool column_hash(sqlite3_stmt *query, int column, SecretHash *hash) {
    const void *bytes = sqlite3_column_blob(query, column);
    if (bytes && sqlite3_column_bytes(query, column) == sizeof hash->bytes)
        memcpy(hash->bytes, bytes, sizeof hash->bytes);
    return bytes != NULL;
}

static ChatMode column_chat_mode(sqlite3_stmt *query, int column) {
    ChatMode mode = CHAT_ALL;
    while (mode != CHAT_NONE && strcmp(CHAT_MODE_NAMES[mode], sqlite_column_text(query, column)) != 0)
        mode++;
    return mode;
}

StoreStatus store_get_room(StoreConnection *connection, const RoomId *id, StoredRoom *room) {
    sqlite3_stmt *query = sqlite_query(
        connection,
        "SELECT serial, game, options, listed, created_ms, invite_hash, chat FROM rooms WHERE id = ?",
        SQL_VALUES(SQL_TEXT(id->text)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status != STORE_OK)
        return status;
    *room = (StoredRoom){
        .serial = sqlite3_column_int64(query, 0),
        .id = *id,
        .game = column_copy(query, 1),
        .options = column_copy(query, 2),
        .settings = {.listed = sqlite3_column_int(query, 3), .chat = column_chat_mode(query, 6)},
        .created_ms = sqlite3_column_int64(query, 4),
    };
    room->has_invite = column_hash(query, 5, &room->invite);
    return STORE_OK;
}

StoreStatus store_get_room_id(StoreConnection *connection, int64_t room, RoomId *id) {
    sqlite3_stmt *query =
        sqlite_query(connection, "SELECT id FROM rooms WHERE serial = ?", SQL_VALUES(SQL_INT(room)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status == STORE_OK)
        *id = sqlite_column_id(query, 0);
    return status;
}

StoreStatus store_get_match(StoreConnection *connection, const SecretHash *key, StoredMatch *match) {
    sqlite3_stmt *query = sqlite_query(
        connection, "SELECT id, round, seat FROM matches JOIN rooms ON serial = room WHERE key_hash = ?",
        SQL_VALUES(SQL_HASH(key)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status != STORE_OK)
        return status;
    *match =
        (StoredMatch){.key = *key, .room = sqlite_column_id(query, 0), .round = sqlite3_column_int(query, 1)};
    snprintf(match->seat, sizeof match->seat, "%s", sqlite_column_text(query, 2));
    return STORE_OK;
}

StoreStatus store_get_seat(StoreConnection *connection, int64_t room, const char *name, StoredSeat *seat) {
    sqlite3_stmt *query =
        sqlite_query(connection, "SELECT key_hash, name, first_round FROM seats WHERE room = ? AND seat = ?",
                     SQL_VALUES(SQL_INT(room), SQL_TEXT(name)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status != STORE_OK)
        return status;
    *seat = (StoredSeat){.held = true, .first_round = sqlite3_column_int(query, 2)};
    column_hash(query, 0, &seat->key);
    snprintf(seat->name, sizeof seat->name, "%s", sqlite_column_text(query, 1));
    return STORE_OK;
}

// A round ends where the next begins or, if that one is not kept or not there yet, with its last action.
StoreStatus store_get_round(StoreConnection *connection, int64_t room, int64_t number, StoredRound *round) {
    sqlite3_stmt *query = sqlite_query(
        connection,
        "SELECT number, rules, seed, started_ms, first_seq, first_place, names, coalesce("
        "  (SELECT first_place FROM rounds WHERE room = ?1 AND number = this.number + 1),"
        "  (SELECT max(place) + 1 FROM log WHERE room = ?1 AND place >= this.first_place AND place < "
        "coalesce("
        "    (SELECT first_place FROM rounds WHERE room = ?1 AND number > this.number ORDER BY number LIMIT "
        "1),"
        "    9223372036854775807)), "
        "  first_place), "
        "coalesce(tick, -1), coalesce(seq_ceiling, first_seq) "
        "FROM rounds AS this "
        "WHERE room = ?1 AND number = iif(?2, ?2, (SELECT max(number) FROM rounds WHERE room = ?1))",
        SQL_VALUES(SQL_INT(room), SQL_INT(number)));
    StoreStatus status = sqlite_next_row(connection, query);
    if (status != STORE_OK)
        return status;
    *round = (StoredRound){
        .number = sqlite3_column_int(query, 0),
        .rules = sqlite3_column_int(query, 1),
        .seed = (uint32_t)sqlite3_column_int64(query, 2),
        .started_ms = sqlite3_column_int64(query, 3),
        .first_seq = sqlite3_column_int64(query, 4),
        .first_place = sqlite3_column_int64(query, 5),
        .names = column_copy(query, 6),
        .end_place = sqlite3_column_int64(query, 7),
        .progress = {.tick = sqlite3_column_int64(query, 8), .seq_ceiling = sqlite3_column_int64(query, 9)},
    };
    return STORE_OK;
}

StoreStatus store_get_log(StoreConnection *connection, int64_t room, int64_t first, int64_t end,
                          StoreLogVisitor *visit, void *context) {
    sqlite3_stmt *query = sqlite_query(connection,
                                       "SELECT place, seq, ms, seat, action, coalesce(tick, -1) FROM log "
                                       "WHERE room = ? AND place >= ? ORDER BY place",
                                       SQL_VALUES(SQL_INT(room), SQL_INT(first)));
    for (int64_t place = first; place < end; place++) {
        if (sqlite_next_row(connection, query) != STORE_OK)
            return STORE_FAILED;
        StoredEntry entry = {
            .place = sqlite3_column_int64(query, 0),
            .seq = sqlite3_column_int64(query, 1),
            .ms = sqlite3_column_int64(query, 2),
            .tick = sqlite3_column_int64(query, 5),
            .seat = sqlite_column_text(query, 3),
            .action = sqlite_column_text(query, 4),
        };
        if (entry.place != place || !visit(context, &entry))
            return STORE_FAILED;
    }
    return STORE_OK;
}

StoreStatus backend_read(StoreConnection *reader, StoreRead *read) {
    snprintf(reader->error, sizeof reader->error, "a room's records do not fit together");
    StoreStatus status = sqlite_run(reader, "BEGIN", NULL) ? read->work(read, reader) : STORE_FAILED;
    sqlite_end_transaction(reader);
    return status;
}
