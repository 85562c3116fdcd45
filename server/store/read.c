// Reads records.
#include <stdio.h>
#include <string.h>

#include "store/internal.h"

static ChatMode column_chat_mode(SqlQuery *query, int column) {
    ChatMode mode = CHAT_ALL;
    while (mode != CHAT_NONE && strcmp(CHAT_MODE_NAMES[mode], sql_text(query, column)) != 0)
        mode++;
    return mode;
}

StoreStatus store_get_room(StoreConnection *connection, const RoomId *id, StoredRoom *room) {
    SqlQuery *query = sql_query(connection,
                                "SELECT serial, game, options, listed, created_ms, invite_hash, chat, wins, "
                                "first_id, previous_id, next_id FROM rooms WHERE id = ?",
                                SQL_VALUES(SQL_TEXT(id->text)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *room = (StoredRoom){
        .serial = sql_int(query, 0),
        .id = *id,
        .game = sql_text_copy(query, 1),
        .options = sql_text_copy(query, 2),
        .score = sql_text_copy(query, 7),
        .settings = {.listed = (int)sql_int(query, 3), .chat = column_chat_mode(query, 6)},
        .chain = {sql_room_id(query, 8), sql_room_id(query, 9), sql_room_id(query, 10)},
        .created_ms = sql_int(query, 4),
    };
    room->has_invite = sql_hash(query, 5, &room->invite);
    return STORE_OK;
}

StoreStatus store_get_seat(StoreConnection *connection, int64_t room, const char *name, StoredSeat *seat) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT key_hash, name, first_round, is_awaited, has_joined, member FROM seats "
                  "WHERE room = ? AND seat = ?",
                  SQL_VALUES(SQL_INT(room), SQL_TEXT(name)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *seat = (StoredSeat){.held = true,
                         .first_round = (int)sql_int(query, 2),
                         .is_awaited = sql_int(query, 3),
                         .has_joined = sql_int(query, 4)};
    sql_hash(query, 0, &seat->holder.key);
    snprintf(seat->member.text, sizeof seat->member.text, "%s", sql_text(query, 5));
    snprintf(seat->name, sizeof seat->name, "%s", sql_text(query, 1));
    return STORE_OK;
}

// A round ends where the next begins or, if that one is not there yet or not kept, with its last action.
#define END_OF_ROUND(entries)                                                                                \
    "(SELECT max(place) + 1 FROM " entries                                                                   \
    " WHERE room = ?1 AND place >= this.first_place AND place < coalesce("                                   \
    "  (SELECT first_place FROM rounds WHERE room = ?1 AND number > this.number ORDER BY number LIMIT 1),"   \
    "  9223372036854775807))"

StoreStatus store_get_round(StoreConnection *connection, int64_t room, int64_t number, StoredRound *round) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT number, rules, seed, started_ms, first_seq, first_place, names, coalesce("
                  "  (SELECT first_place FROM rounds WHERE room = ?1 AND number = this.number + "
                  "1)," END_OF_ROUND("last_entries") ", " END_OF_ROUND(
                      "indexed_log") ", first_place), "
                                     "coalesce(tick, -1), coalesce(seq_ceiling, first_seq), coalesce(seq, "
                                     "first_seq), status IS NOT NULL "
                                     "FROM rounds AS this "
                                     "WHERE room = ?1 AND number = coalesce(nullif(?2, 0), (SELECT "
                                     "max(number) FROM rounds WHERE room = "
                                     "?1))",
                  SQL_VALUES(SQL_INT(room), SQL_INT(number)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *round = (StoredRound){
        .number = (int)sql_int(query, 0),
        .rules = (int)sql_int(query, 1),
        .seed = (uint64_t)sql_int(query, 2),
        .started_ms = sql_int(query, 3),
        .first_seq = sql_int(query, 4),
        .first_index = sql_int(query, 5),
        .names = sql_text_copy(query, 6),
        .end_index = sql_int(query, 7),
        .progress = {.tick = sql_int(query, 8), .seq_ceiling = sql_int(query, 9), .seq = sql_int(query, 10)},
        .has_summary = sql_int(query, 11),
    };
    return STORE_OK;
}

StoreStatus store_get_log(StoreConnection *connection, int64_t room, int64_t first, int64_t end,
                          StoreLogVisitor *visit, void *context) {
    SqlQuery *query = sql_query(connection, connection->driver->log->select_range,
                                SQL_VALUES(SQL_INT(room), SQL_INT(first), SQL_INT(end)));
    for (int64_t index = first; index < end; index++) {
        if (sql_next_row(query) != STORE_OK)
            return STORE_FAILED;
        SqlValue tick = connection->driver->column(query, 4, SQL_TYPE_INT);
        StoredEntry entry = {
            .index = sql_int(query, 1),
            .seq = sql_int(query, 2),
            .ms = sql_int(query, 3),
            .tick = tick.is_null ? -1 : tick.integer,
            .seat = sql_text(query, 5),
            .action = sql_text(query, 6),
        };
        const char *clock = sql_text(query, 7);
        entry.clock = clock[0] ? clock : NULL;
        if (entry.index != index || !visit(context, &entry))
            return STORE_FAILED;
    }
    return STORE_OK;
}

StoreStatus read_room_batch(SqlQuery *query, RoomBatch *batch) {
    StoreStatus status = STORE_OK;
    for (batch->count = 0; batch->count < ROOM_BATCH_SIZE && (status = sql_next_row(query)) == STORE_OK;)
        batch->rooms[batch->count++] = (RoomRef){sql_int(query, 0), sql_room_id(query, 1)};
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

StoreStatus read_in_transaction(StoreConnection *reader, StoreRead *read) {
    snprintf(reader->error, sizeof reader->error, "a room's records do not fit together");
    StoreStatus status = reader->driver->begin(reader, SQL_READING) ? read->work(read, reader) : STORE_FAILED;
    reader->driver->end(reader);
    return status;
}
