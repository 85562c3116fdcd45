#include "store/cluster.h"

#include <stdio.h>

#include "store/internal.h"

#define LIVE_CLAIMS "claims JOIN nodes USING (lease) WHERE expires > now()"

// It never waits for another node: two that claim the same rooms in different orders would deadlock.
bool store_claim_room(StoreConnection *connection, const RoomId *id, StoredClaim *claim) {
    const SqlValue *values = SQL_VALUES(SQL_TEXT(id->text), SQL_INT(connection->lease));
    *claim = (StoredClaim){0};
    if (!sql_run(connection,
                 "INSERT INTO claims (room, lease) (SELECT serial, ?2 FROM rooms WHERE id = ?1 "
                 "AND NOT EXISTS (SELECT FROM claims WHERE room = serial) FOR NO KEY UPDATE SKIP LOCKED) "
                 "ON CONFLICT DO NOTHING",
                 values))
        return false;
    SqlQuery *query = sql_query(connection,
                                "SELECT serial, lease, name FROM rooms "
                                "LEFT JOIN (claims JOIN nodes USING (lease)) ON room = serial WHERE id = ?",
                                values);
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status == STORE_MISSING;
    claim->room = sql_int(query, 0);
    claim->lease = sql_int(query, 1) == connection->lease ? connection->lease : 0;
    snprintf(claim->node, sizeof claim->node, "%s", sql_text(query, 2));
    return true;
}

bool store_release_room(StoreConnection *connection, int64_t room) {
    return sql_run(connection, "DELETE FROM claims WHERE room = ? AND lease = ?",
                   SQL_VALUES(SQL_INT(room), SQL_INT(connection->lease)));
}

bool store_set_presence(StoreConnection *connection, int64_t room, const StoredPresence *presence) {
    return sql_run(
        connection,
        "UPDATE claims SET online = ?, spectators = ?, offer_kind = ?, offer_by = ?, is_waiting = ?, "
        "lobby = ? WHERE room = ? AND lease = ?",
        SQL_VALUES(SQL_INT(presence->online), SQL_INT(presence->spectators), SQL_INT(presence->offer_kind),
                   SQL_INT_OR_NULL(presence->has_offer ? presence->offer_by : -1),
                   SQL_INT(presence->is_waiting), SQL_TEXT(presence->lobby), SQL_INT(room),
                   SQL_INT(connection->lease)));
}

StoreStatus store_get_presence(StoreConnection *connection, int64_t room, StoredPresence *presence) {
    SqlQuery *query = sql_query(connection,
                                "SELECT online, spectators, offer_by IS NOT NULL, offer_kind, offer_by "
                                "FROM claims WHERE room = ? AND lease <> ?",
                                SQL_VALUES(SQL_INT(room), SQL_INT(connection->lease)));
    StoreStatus status = sql_next_row(query);
    if (status == STORE_OK)
        *presence = (StoredPresence){
            .online = (unsigned)sql_int(query, 0),
            .spectators = (int)sql_int(query, 1),
            .has_offer = sql_int(query, 2),
            .offer_kind = (int)sql_int(query, 3),
            .offer_by = (int)sql_int(query, 4),
        };
    return status;
}

StoreStatus store_get_lobby(StoreConnection *connection, int64_t before, int count, StoreLobbyVisitor *visit,
                            void *context) {
    SqlQuery *query = sql_query(connection,
                                "SELECT room, lobby FROM " LIVE_CLAIMS " AND lobby IS NOT NULL AND room < ? "
                                "AND lease <> ? AND room NOT IN (SELECT room FROM removals) "
                                "ORDER BY room DESC LIMIT ?",
                                SQL_VALUES(SQL_INT(before), SQL_INT(connection->lease), SQL_INT(count)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK)
        visit(context, sql_int(query, 0), sql_text(query, 1));
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

static StoreStatus read_integer(SqlQuery *query, int64_t *integer) {
    if (sql_next_row(query) != STORE_OK)
        return STORE_FAILED;
    *integer = sql_int(query, 0);
    return STORE_OK;
}

StoreStatus cluster_get_waiting(StoreConnection *connection, int64_t after, int64_t *room) {
    if (!connection->is_shared)
        return STORE_OK;
    return read_integer(sql_query(connection,
                                  "SELECT min(room) FROM " LIVE_CLAIMS " AND lobby IS NOT NULL "
                                  "AND is_waiting = 1 AND room > ? AND lease <> ?",
                                  SQL_VALUES(SQL_INT(after), SQL_INT(connection->lease))),
                        room);
}

StoreStatus store_get_match_turn(StoreConnection *connection, int64_t *turn) {
    if (!connection->is_shared)
        return STORE_OK;
    return read_integer(sql_query(connection, "SELECT turn FROM turns WHERE task = 'match'", NULL), turn);
}

StoreStatus store_take_upkeep_turn(StoreConnection *connection) {
    if (!connection->is_shared)
        return STORE_OK;
    return sql_find(connection, "SELECT 1 FROM turns WHERE task = 'upkeep' FOR UPDATE SKIP LOCKED", NULL);
}

StoreStatus cluster_check_write(StoreConnection *writer, const StoreWrite *write) {
    StoreStatus status = STORE_OK;
    if (writer->is_shared && write->match_turn)
        status =
            sql_find(writer, "UPDATE turns SET turn = turn + 1 WHERE task = 'match' AND turn = ? RETURNING 1",
                     SQL_VALUES(SQL_INT(*write->match_turn)));
    if (writer->is_shared && write->seating && status == STORE_OK)
        status = sql_find(
            writer, "UPDATE rooms SET seating = seating + 1 WHERE serial = ? AND seating = ? RETURNING 1",
            SQL_VALUES(SQL_INT(write->room), SQL_INT(*write->seating)));
    return status == STORE_MISSING ? STORE_CONFLICT : status;
}

StoreStatus cluster_find_claim(StoreConnection *connection, int64_t room) {
    if (!connection->is_shared)
        return STORE_MISSING;
    return sql_find(connection, "SELECT 1 FROM claims WHERE room = ? AND lease <> ?",
                    SQL_VALUES(SQL_INT(room), SQL_INT(connection->lease)));
}

bool cluster_lock_room(StoreConnection *writer, int64_t room) {
    return !writer->is_shared ||
           sql_run(writer, "SELECT 1 FROM rooms WHERE serial = ? FOR UPDATE", SQL_VALUES(SQL_INT(room)));
}
