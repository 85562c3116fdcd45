#include "store/sizes.h"

#include "store/sql.h"

enum { KEPT_MS = 7 * DAY_MS };

static bool read_bytes(StoreConnection *connection, int64_t *bytes) {
    SqlQuery *query = sql_query(
        connection,
        connection->is_shared
            ? "SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class WHERE relkind = 'r' AND "
              "relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'rooms'::regclass)"
            : "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        NULL);
    if (sql_next_row(query) != STORE_OK)
        return false;
    *bytes = sql_int(query, 0);
    return true;
}

bool store_get_size(StoreConnection *connection, int64_t date, StoredSize *size) {
    SqlQuery *query = sql_query(connection,
                                "SELECT count(*), count(*) FILTER (WHERE created_ms > ?), "
                                "(SELECT noted_ms FROM sizes ORDER BY hour LIMIT 1), "
                                "(SELECT bytes FROM sizes ORDER BY hour LIMIT 1) FROM rooms",
                                SQL_VALUES(SQL_INT(date - DAY_MS)));
    if (sql_next_row(query) != STORE_OK)
        return false;
    *size = (StoredSize){0, sql_int(query, 0), sql_int(query, 1), sql_int(query, 2), sql_int(query, 3)};
    return read_bytes(connection, &size->bytes);
}

// A note from the future comes of a wrong date.
bool store_note_size(StoreConnection *connection, int64_t date) {
    int64_t bytes = 0;
    return read_bytes(connection, &bytes) &&
           sql_run(connection, "DELETE FROM sizes WHERE noted_ms NOT BETWEEN ? AND ?",
                   SQL_VALUES(SQL_INT(date - KEPT_MS), SQL_INT(date + HOUR_MS))) &&
           sql_run(connection, "INSERT INTO sizes VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                   SQL_VALUES(SQL_INT(date / HOUR_MS), SQL_INT(date), SQL_INT(bytes)));
}
