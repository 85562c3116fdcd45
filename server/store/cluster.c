#include "store/cluster.h"

#include <stdio.h>
#include <string.h>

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
                                "WITH takeover AS (UPDATE rooms SET last_node = name "
                                "  FROM claims JOIN nodes USING (lease) WHERE id = ?1 AND room = serial "
                                "  AND lease = ?2 AND last_node IS DISTINCT FROM name RETURNING 1) "
                                "SELECT serial, lease, name, EXISTS (SELECT FROM takeover) FROM rooms "
                                "LEFT JOIN (claims JOIN nodes USING (lease)) ON room = serial WHERE id = ?1",
                                values);
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status == STORE_MISSING;
    claim->room = sql_int(query, 0);
    claim->lease = sql_int(query, 1) == connection->lease ? connection->lease : 0;
    snprintf(claim->node, sizeof claim->node, "%s", sql_text(query, 2));
    claim->is_takeover = sql_int(query, 3);
    return true;
}

bool store_release_room(StoreConnection *connection, int64_t room) {
    return sql_run(connection, "DELETE FROM claims WHERE room = ? AND lease = ?",
                   SQL_VALUES(SQL_INT(room), SQL_INT(connection->lease)));
}

bool store_set_presence(StoreConnection *connection, int64_t room, const StoredPresence *presence) {
    return sql_run(connection,
                   "UPDATE claims SET online = ?, spectators = ?, offer_kind = ?, offer_by = ?, "
                   "offer_agreed = ?, clocks_resumed_ms = ?, lobby = ?, guests = ?, roster = ? "
                   "WHERE room = ? AND lease = ?",
                   SQL_VALUES(SQL_INT(presence->online), SQL_INT(presence->spectators),
                              SQL_INT(presence->offer_kind),
                              SQL_INT_OR_NULL(presence->has_offer ? presence->offer_by : -1),
                              SQL_INT(presence->offer_agreed), SQL_INT_OR_NULL(presence->clocks_resumed_ms),
                              SQL_TEXT(presence->lobby), SQL_TEXT(presence->guests),
                              SQL_TEXT(presence->roster), SQL_INT(room), SQL_INT(connection->lease)));
}

StoreStatus store_get_presence(StoreConnection *connection, int64_t room, StoredPresence *presence) {
    if (!connection->is_shared)
        return STORE_MISSING;
    SqlQuery *query = sql_query(connection,
                                "SELECT online, spectators, offer_by IS NOT NULL, offer_kind, offer_by, "
                                "offer_agreed, coalesce(clocks_resumed_ms, -1), coalesce(guests, '[]') "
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
            .offer_agreed = (unsigned)sql_int(query, 5),
            .clocks_resumed_ms = sql_int(query, 6),
            .guests = sql_text_copy(query, 7),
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

StoreStatus store_get_nodes(StoreConnection *connection, json_t *nodes) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT name, version, concat('[', string_agg(roster, ',' ORDER BY room DESC), ']') "
                  "FROM nodes LEFT JOIN claims USING (lease) WHERE expires > now() "
                  "GROUP BY name, version ORDER BY name",
                  NULL);
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK) {
        const char *version = sql_text(query, 1);
        const char *rooms = sql_text(query, 2);
        json_array_append_new(nodes, json_pack("{ss ss? so?}", "node", sql_text(query, 0), "version",
                                               version[0] ? version : NULL, "rooms",
                                               in_parse(rooms, strlen(rooms), NULL)));
    }
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

StoreStatus store_get_reserved_rooms(StoreConnection *connection, RoomBatch *batch) {
    return read_room_batch(sql_query(connection,
                                     "SELECT DISTINCT serial, id FROM reservations JOIN claims USING (room) "
                                     "JOIN rooms ON serial = room WHERE lease = ? LIMIT ?",
                                     SQL_VALUES(SQL_INT(connection->lease), SQL_INT(ROOM_BATCH_SIZE))),
                           batch);
}

StoreStatus store_lock_upkeep(StoreConnection *connection) {
    if (!connection->is_shared)
        return STORE_OK;
    return sql_find(connection, "SELECT 1 FROM turns WHERE task = 'upkeep' FOR UPDATE SKIP LOCKED", NULL);
}

// The lock is named after a table, so that halls in other schemas of the database have their own.
bool cluster_lock_matches(StoreConnection *writer, StoreMatchOrder order) {
    return !writer->is_shared || order == STORE_APART_FROM_MATCHES ||
           sql_run(writer,
                   order == STORE_AS_MATCH
                       ? "SELECT pg_advisory_xact_lock('seekers'::regclass::oid::bigint)"
                       : "SELECT pg_advisory_xact_lock_shared('seekers'::regclass::oid::bigint)",
                   NULL);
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
