#include "store/maps.h"

#include "protocol/limits.h"
#include "store/internal.h"

#define MAP_VALUES(map)                                                                                      \
    SQL_VALUES(SQL_HASH(&(map)->player), SQL_TEXT((map)->game), SQL_TEXT((map)->options),                    \
               SQL_INT((map)->saved_ms), SQL_TEXT((map)->id.text))
#define SELECT_MAPS "SELECT id, player_hash, game, options, saved_ms FROM maps "

// A statement with RETURNING must be stepped to its end before the commit.
static StoreStatus change_row(StoreConnection *connection, const char *sql, const SqlValue *values) {
    SqlQuery *query = sql_query(connection, sql, values);
    StoreStatus status = sql_next_row(query);
    return status != STORE_OK || sql_next_row(query) == STORE_MISSING ? status : STORE_FAILED;
}

StoreStatus store_add_map(StoreConnection *connection, StoredMap *map) {
    SqlQuery *same = sql_query(
        connection, "SELECT id FROM maps WHERE player_hash = ? AND game = ? AND options = ? LIMIT 1",
        MAP_VALUES(map));
    StoreStatus status = sql_next_row(same);
    if (status == STORE_OK)
        map->id = sql_room_id(same, 0);
    if (status == STORE_MISSING)
        status =
            change_row(connection,
                       "INSERT INTO maps (player_hash, game, options, saved_ms, id) SELECT ?, ?, ?, ?, ? "
                       "WHERE (SELECT count(*) FROM maps WHERE player_hash = ?1) < ? RETURNING id",
                       SQL_VALUES(SQL_HASH(&map->player), SQL_TEXT(map->game), SQL_TEXT(map->options),
                                  SQL_INT(map->saved_ms), SQL_TEXT(map->id.text), SQL_INT(PLAYER_MOST_MAPS)));
    return status == STORE_MISSING ? STORE_CONFLICT : status;
}

StoreStatus store_change_map(StoreConnection *connection, const StoredMap *map) {
    return change_row(
        connection,
        "UPDATE maps SET game = ?2, options = ?3, saved_ms = ?4 WHERE player_hash = ?1 AND id = ?5 "
        "RETURNING id",
        MAP_VALUES(map));
}

StoreStatus store_delete_map(StoreConnection *connection, const RoomId *id, const SecretHash *player) {
    return change_row(connection,
                      "DELETE FROM maps WHERE id = ? AND player_hash = coalesce(?, player_hash) RETURNING id",
                      SQL_VALUES(SQL_TEXT(id->text), SQL_HASH(player)));
}

bool maps_absorb(StoreConnection *connection, const SecretHash *player, const SecretHash *absorbed) {
    return sql_run(connection, "UPDATE maps SET player_hash = ? WHERE player_hash = ?",
                   SQL_VALUES(SQL_HASH(player), SQL_HASH(absorbed)));
}

// STORE_MISSING if there was none.
static StoreStatus visit_maps(SqlQuery *query, MapVisitor *visit, void *context) {
    StoreStatus found = STORE_MISSING;
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK) {
        StoredMap map = {.id = sql_room_id(query, 0),
                         .game = sql_text(query, 2),
                         .options = sql_text(query, 3),
                         .saved_ms = sql_int(query, 4)};
        sql_hash(query, 1, &map.player);
        visit(context, &map);
        found = STORE_OK;
    }
    return status == STORE_FAILED ? status : found;
}

StoreStatus store_get_map(StoreConnection *connection, const RoomId *id, MapVisitor *visit, void *context) {
    return visit_maps(sql_query(connection, SELECT_MAPS "WHERE id = ?", SQL_VALUES(SQL_TEXT(id->text))),
                      visit, context);
}

StoreStatus store_get_maps(StoreConnection *connection, const SecretHash *player, MapVisitor *visit,
                           void *context) {
    return visit_maps(sql_query(connection,
                                SELECT_MAPS "WHERE player_hash = ? ORDER BY saved_ms DESC, id LIMIT ?",
                                SQL_VALUES(SQL_HASH(player), SQL_INT(PLAYER_LISTED_MAPS))),
                      visit, context);
}
