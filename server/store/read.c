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
                                "SELECT serial, game, options, listed, created_ms, invite_hash, chat, "
                                "seating FROM rooms WHERE id = ?",
                                SQL_VALUES(SQL_TEXT(id->text)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *room = (StoredRoom){
        .serial = sql_int(query, 0),
        .id = *id,
        .game = sql_text_copy(query, 1),
        .options = sql_text_copy(query, 2),
        .settings = {.listed = (int)sql_int(query, 3), .chat = column_chat_mode(query, 6)},
        .created_ms = sql_int(query, 4),
        .seating = sql_int(query, 7),
    };
    room->has_invite = sql_hash(query, 5, &room->invite);
    return STORE_OK;
}

// The sum keeps the databases from walking all rooms in order to find the least.
StoreStatus store_get_waiting_room(StoreConnection *connection, const char *game, int64_t now, int64_t after,
                                   RoomName *room) {
    int64_t elsewhere = 0;
    if (cluster_get_waiting(connection, after, &elsewhere) != STORE_OK)
        return STORE_FAILED;
    SqlQuery *query = sql_query(
        connection,
        "SELECT serial, id FROM rooms WHERE serial IN (?, ("
        "  SELECT min(serial + 0) FROM matches CROSS JOIN rooms "
        "  WHERE waits_until > ? AND serial = matches.room AND serial + 0 > ? AND game = ? AND listed = 1 "
        "  AND (SELECT count(*) FROM seats WHERE seats.room = serial) = 1)) ORDER BY serial",
        SQL_VALUES(SQL_INT(elsewhere), SQL_INT(now), SQL_INT(after), SQL_TEXT(game)));
    StoreStatus status = sql_next_row(query);
    if (status == STORE_OK)
        *room = (RoomName){sql_int(query, 0), sql_room_id(query, 1)};
    return status;
}

StoreStatus store_get_match(StoreConnection *connection, const SecretHash *key, StoredMatch *match) {
    SqlQuery *query = sql_query(
        connection, "SELECT id, round, seat FROM matches JOIN rooms ON serial = room WHERE key_hash = ?",
        SQL_VALUES(SQL_HASH(key)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *match = (StoredMatch){.key = *key, .room = sql_room_id(query, 0), .round = (int)sql_int(query, 1)};
    snprintf(match->seat, sizeof match->seat, "%s", sql_text(query, 2));
    return STORE_OK;
}

StoreStatus store_get_seat(StoreConnection *connection, int64_t room, const char *name, StoredSeat *seat) {
    SqlQuery *query = sql_query(connection,
                                "SELECT seats.key_hash, name, first_round, waits_until FROM seats LEFT JOIN "
                                "matches USING (room, seat) "
                                "WHERE room = ? AND seat = ?",
                                SQL_VALUES(SQL_INT(room), SQL_TEXT(name)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *seat =
        (StoredSeat){.held = true, .first_round = (int)sql_int(query, 2), .waits_until = sql_int(query, 3)};
    sql_hash(query, 0, &seat->key);
    snprintf(seat->name, sizeof seat->name, "%s", sql_text(query, 1));
    return STORE_OK;
}

// A round ends where the next begins or, if that one is not kept or not there yet, with its last action.
StoreStatus store_get_round(StoreConnection *connection, int64_t room, int64_t number, StoredRound *round) {
    SqlQuery *query = sql_query(
        connection,
        "SELECT number, rules, seed, started_ms, first_seq, first_place, names, coalesce("
        "  (SELECT first_place FROM rounds WHERE room = ?1 AND number = this.number + 1),"
        "  (SELECT max(place) + 1 FROM log WHERE room = ?1 AND place >= this.first_place AND place < "
        "coalesce("
        "    (SELECT first_place FROM rounds WHERE room = ?1 AND number > this.number ORDER BY number LIMIT "
        "1),"
        "    9223372036854775807)), "
        "  first_place), "
        "coalesce(tick, -1), coalesce(seq_ceiling, first_seq), coalesce(seq, first_seq) "
        "FROM rounds AS this "
        "WHERE room = ?1 AND number = coalesce(nullif(?2, 0), (SELECT max(number) FROM rounds WHERE room = "
        "?1))",
        SQL_VALUES(SQL_INT(room), SQL_INT(number)));
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status;
    *round = (StoredRound){
        .number = (int)sql_int(query, 0),
        .rules = (int)sql_int(query, 1),
        .seed = (uint32_t)sql_int(query, 2),
        .started_ms = sql_int(query, 3),
        .first_seq = sql_int(query, 4),
        .first_place = sql_int(query, 5),
        .names = sql_text_copy(query, 6),
        .end_place = sql_int(query, 7),
        .progress = {.tick = sql_int(query, 8), .seq_ceiling = sql_int(query, 9), .seq = sql_int(query, 10)},
    };
    return STORE_OK;
}

StoreStatus store_get_log(StoreConnection *connection, int64_t room, int64_t first, int64_t end,
                          StoreLogVisitor *visit, void *context) {
    SqlQuery *query = sql_query(connection,
                                "SELECT place, seq, ms, seat, action, coalesce(tick, -1) FROM log "
                                "WHERE room = ? AND place >= ? AND place < ? ORDER BY place",
                                SQL_VALUES(SQL_INT(room), SQL_INT(first), SQL_INT(end)));
    for (int64_t place = first; place < end; place++) {
        if (sql_next_row(query) != STORE_OK)
            return STORE_FAILED;
        StoredEntry entry = {
            .place = sql_int(query, 0),
            .seq = sql_int(query, 1),
            .ms = sql_int(query, 2),
            .tick = sql_int(query, 5),
            .seat = sql_text(query, 3),
            .action = sql_text(query, 4),
        };
        if (entry.place != place || !visit(context, &entry))
            return STORE_FAILED;
    }
    return STORE_OK;
}

StoreStatus read_in_transaction(StoreConnection *reader, StoreRead *read) {
    snprintf(reader->error, sizeof reader->error, "a room's records do not fit together");
    StoreStatus status = reader->driver->begin(reader, SQL_READING) ? read->work(read, reader) : STORE_FAILED;
    reader->driver->end(reader);
    return status;
}
